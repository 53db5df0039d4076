/** `snail-chess/text`: a file's bytes as text, for a program that would rather not load the detector at its start. */
export { decodeText } from "./formats/text";
