/*
 * gui.exe detached|hidden FOLDER COMMAND <request
 *
 * Starts an engine as a Windows GUI does, sends it the request, and copies its output until it moves.
 * WinBoard gives an engine no console ("detached"); Qt, and so Cute Chess, one without a window ("hidden").
 * The status is 0 only if a move came.
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { PATIENCE_MS = 60000, QUIT_GRACE_MS = 5000 };

static int fail(const char *what) {
  fprintf(stderr, "gui: %s\n", what);
  return 1;
}

static DWORD WINAPI give_up_later(void *unused) {
  (void)unused;
  Sleep(PATIENCE_MS);
  fail("the engine is silent");
  fflush(stderr);
  ExitProcess(1);
}

/* Makes a pipe. We keep one end as a stream, and the engine may inherit the other. */
static FILE *open_pipe(BOOL we_read, HANDLE *engine_end) {
  HANDLE reading, writing;
  if (!CreatePipe(&reading, &writing, NULL, 0)) ExitProcess(fail("no pipe"));
  *engine_end = we_read ? writing : reading;
  SetHandleInformation(*engine_end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  int ours = _open_osfhandle((intptr_t)(we_read ? reading : writing), _O_BINARY);
  return _fdopen(ours, we_read ? "rb" : "wb");
}

int main(int count, char **arguments) {
  if (count != 4) return fail("expected detached or hidden, a folder and a command");
  DWORD console = strcmp(arguments[1], "hidden") == 0 ? CREATE_NO_WINDOW : DETACHED_PROCESS;
  /* The command is looked for from our own folder, so giving the engine one is not enough. */
  if (!SetCurrentDirectoryA(arguments[2])) return fail("no such folder");

  STARTUPINFOA streams = {0};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  FILE *requests = open_pipe(FALSE, &streams.hStdInput);
  FILE *answers = open_pipe(TRUE, &streams.hStdOutput);
  streams.hStdError = streams.hStdOutput;

  PROCESS_INFORMATION process;
  DWORD flags = console | CREATE_NEW_PROCESS_GROUP;
  if (!CreateProcessA(NULL, arguments[3], NULL, NULL, TRUE, flags, NULL, NULL, &streams, &process))
    return fail("the command does not start");
  CloseHandle(streams.hStdInput);
  CloseHandle(streams.hStdOutput);
  CreateThread(NULL, 0, give_up_later, NULL, 0, NULL);

  for (int byte; (byte = getchar()) != EOF;) fputc(byte, requests);
  fflush(requests);
  for (char line[4096]; fgets(line, sizeof line, answers);) {
    fputs(line, stdout);
    if (strncmp(line, "move ", 5) != 0) continue;
    fputs("quit\n", requests);
    fflush(requests);
    return WaitForSingleObject(process.hProcess, QUIT_GRACE_MS) == WAIT_OBJECT_0 ? 0 : fail("it does not quit");
  }
  return fail("the engine ended without a move");
}
