/** One teacher and the games that it plays. It answers each batch number with that batch's records. */
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../engine/errors/input-error";
import { EngineFailure } from "../shared/engines/engine-process";
import { NetSpec, NetTeacher } from "./net-teacher";
import { Plan } from "./plan";
import { Teacher, TeacherSpec } from "./teacher";

export interface WorkerSetup {
  spec: TeacherSpec | NetSpec;
  plan: Plan;
  thread: number;
}

export type WorkerRequest = "name" | "stop" | number;
export type WorkerReply =
  { name: string; bytes: Uint8Array; setback?: string; remarks?: string[] } | { fault: string };

const { spec, plan, thread } = workerData as WorkerSetup;
const port = parentPort!;
let teacher: Teacher | NetTeacher | undefined;
let isStopping = false;

async function startTeacher(): Promise<Teacher | NetTeacher> {
  if ("memory" in spec) return (teacher = new NetTeacher(spec, plan, thread));
  teacher = new Teacher(spec, plan);
  await teacher.start();
  return teacher;
}

async function stopTeacher(): Promise<void> {
  if (teacher instanceof Teacher) await teacher.stop();
}

/** A run of hours should outlive one crash. The same batch failing twice is no accident. */
async function playWithRetry(batch: number): Promise<{ bytes: Uint8Array; setback?: string }> {
  try {
    return { bytes: await teacher!.playBatch(batch) };
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    await stopTeacher();
    if (isStopping) throw error;
    return { bytes: await (await startTeacher()).playBatch(batch), setback: error.message };
  }
}

async function answer(request: "name" | number): Promise<WorkerReply> {
  try {
    if (request !== "name") return { ...(await playWithRetry(request)), name: teacher!.name };
    const { name, remarks } = await startTeacher();
    return { name, bytes: new Uint8Array(), remarks };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

port.on("message", async (request: WorkerRequest) => {
  if (request !== "stop") return port.postMessage(await answer(request));
  isStopping = true;
  await stopTeacher();
  port.close();
});
