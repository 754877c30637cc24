/** A file is not taken. The message is for the student. */
export class Refusal extends Error {}
