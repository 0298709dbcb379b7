timeline:
  typed: You type it
  waits: It waits
  acts: Takes effect
  refused: Refused
  unknown: Unknown
  at_once: At once
  in_words: "Typed: {typed}. Effect: {effect}."
  input_column: Input
  typed_column: Typed
  effect_column: Effect
  note_column: What happens
