models:
  opus-5-6:
    name: Opus 5.6
    input: claude-code/price-input-opus-5-6
    output: claude-code/price-output-opus-5-6
    read: claude-code/cache-read-opus-5-6
  opus-5-5:
    name: Opus 5.5
    input: claude-code/price-input-opus-5-5
    output: claude-code/price-output-opus-5-5
    read: claude-code/cache-read-opus-5-5
  opus-5:
    name: Opus 5
    input: claude-code/price-input-opus-5
    output: claude-code/price-output-opus-5
    read: claude-code/cache-read-opus-5
  sonnet-5-6:
    name: Sonnet 5.6
    input: claude-code/price-input-sonnet-5-6
    output: claude-code/price-output-sonnet-5-6
    read: claude-code/cache-read-sonnet-5-6
  sonnet-5-5:
    name: Sonnet 5.5
    input: claude-code/price-input-sonnet-5-5
    output: claude-code/price-output-sonnet-5-5
    read: claude-code/cache-read-sonnet-5-5
  sonnet-5:
    name: Sonnet 5
    input: claude-code/price-input-sonnet-5
    output: claude-code/price-output-sonnet-5
    read: claude-code/cache-read-sonnet-5
  sonnet-4-6:
    name: Sonnet 4.6
    input: claude-code/price-input-sonnet-4-6
    output: claude-code/price-output-sonnet-4-6
    read: claude-code/cache-read-sonnet-4-6
  fable-5-2:
    name: Fable 5.2
    input: claude-code/price-input-fable-5-2
    output: claude-code/price-output-fable-5-2
    read: claude-code/cache-read-fable-5-2
  haiku-5-5:
    name: Haiku 5.5
    input: claude-code/price-input-haiku-5-5
    output: claude-code/price-output-haiku-5-5
    read: claude-code/cache-read-haiku-5-5
    long: {over: claude-code/long-prompt-size-haiku-5-5, factor: claude-code/long-prompt-haiku-5-5}
  haiku-4-5:
    name: Haiku 4.5
    input: claude-code/price-input-haiku-4-5
    output: claude-code/price-output-haiku-4-5
    read: claude-code/cache-read-haiku-4-5
  gpt:
    name: GPT-5.6 and later
    read: codex/cache-read-price
    long:
      over: codex/long-prompt-size
      factor: codex/long-prompt-input
      output_factor: codex/long-prompt-output
  gpt-low:
    name: GPT-6.1 Sol and Terra
    read: codex/cache-read-price-low
  gemini:
    name: Gemini Pro on Vertex AI
    read: gemini-cli/cache-read-price
    long:
      over: gemini-cli/long-prompt-size
      factor: gemini-cli/long-prompt-input
      output_factor: gemini-cli/long-prompt-output
  gemini-other:
    name: Other Gemini models on Vertex AI
    read: gemini-cli/cache-read-price

caches:
  5m: {name: Five minutes, write: claude-code/cache-write-5m}
  1h: {name: One hour, write: claude-code/cache-write-1h}
  standard: {name: Standard, write: codex/cache-write-price}
  12h: {name: 12 hours, write: codex/cache-write-price-long}
  automatic: {name: Automatic, write: gemini-cli/cache-write-price}
