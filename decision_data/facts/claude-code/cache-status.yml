title: Seeing whether the cache is warm
subjects: [prompt_cache, Prompt cache (main)]
statements:
  - since: "2.1.251"
    recorded: 2027-01-02
    text: >-
      The `Prompt cache (main)` line of `/usage` says whether the cache is warm. A status line script
      gets the same from `prompt_cache`.
    advice: Check `/usage` before you compact or fork a large conversation after a break.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#check-cache-performance
        terms: [Prompt cache (main), warm right now]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#check-cache-performance
        terms: [status line script, prompt_cache]
      - kind: docs
        url: https://code.claude.com/docs/en/prompt-caching#check-cache-performance
        terms: [Both require, v2.1.251]
