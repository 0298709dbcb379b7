calculator:
  # The form
  session: Your session
  assumptions: Assumptions
  model: Model
  cache: Kind of cache
  state: State of the cache
  state_warm: Warm
  state_expired: Expired
  reset: Reset
  needs_script: Changing the figures needs JavaScript.

  # What each name in the formula means
  size: Tokens in the session now
  requests: Requests still to come
  growth: Tokens that each request adds
  reply: Tokens in each reply
  base: Tokens that a new session starts with
  summary: Tokens in a summary
  notes: Tokens of notes written before a clear
  reread_compact: Tokens read again after compacting
  reread_clear: Tokens read again after clearing
  output_ratio: Output price over input price, if both are empty
  input_price: Dollars per million input tokens
  output_price: Dollars per million output tokens
  cache_read: Cache read, times the input price
  cache_write: Cache write, times the input price
  warm: 1 while the cache is warm, 0 once it has expired
  long_over: Tokens in a prompt above which the model costs more
  long_factor: How many times as much its input then costs
  long_output_factor: How many times as much its output then costs

  # The result
  keep: Keep going
  compact: Compact
  clear: Clear
  baseline: The baseline
  pays: Pays back at request {request}
  does_not_pay: Does not pay back by request {request}
  chart: The running cost of each move. A dot marks where it pays back.
  chart_start: Now
  chart_axis: Total cost so far
  chart_end: Request {request}
  example: Example
  example_is: "{model}, a warm cache ({cache}) and the example figures under the formula."

  # Faults in what the reader typed
  correct: Correct the marked figure
  both_prices: Give both prices, or neither.
  not_a_count: Write a whole number from {min} to {max}.
  not_a_number: Write a number like 1.5, from {min} to {max}.
  below_base: A new session already has {base} tokens.
  not_on_offer: This link's {name} is not on offer, so “{shown}” is shown.

  # Below the form
  prices: Prices and multipliers
  prices_intro: Prices are per million tokens. A cache read is a multiple of the input price.
  input_column: Input
  output_column: Output
  read_column: Cache read
  no_price: Yours to enter
  writes: Cache writes
  formula: The formula
  formula_intro: A move pays back at the first request from which its total stays below that of `keep`.
  name_column: Name
  meaning_column: Meaning
