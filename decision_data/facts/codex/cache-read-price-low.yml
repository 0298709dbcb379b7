title: The price of a cache read on the cheapest models
subjects: [cached input, cache reads]
statements:
  - seen: "0.165.0"
    recorded: 2027-01-04
    text: On GPT-6.1 Sol and Terra, a token read from the cache costs {value} times the normal input price.
    value: 0.05
    conditions: Later quotations of the guide add GPT-6.2 Sol and Astra. These are the API's prices.
    evidence:
      - kind: docs
        url: https://developers.openai.com/api/docs/guides/prompt-caching#how-caching-works-gpt-5-6-and-later
        terms: [0.05×, GPT-6.1 Sol, GPT-6.1 Terra]
        note: An undated copy that names GPT-6.1 Terra.
