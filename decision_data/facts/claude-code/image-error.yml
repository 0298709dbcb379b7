title: An image that cannot be processed
subjects: [unprocessable image, could not be processed]
statements:
  - seen: "2.1.240"
    recorded: 2027-01-02
    text: >-
      Claude Code replaces an image that cannot be processed with a line of text and tries again, so later
      messages work.
    changes:
      - release: "2.1.142"
        text: Before 2.1.142, the image could stay and fail every later message.
        advice: Update. On an older release, rewind the conversation to before the image.
    advice: Make the image smaller, or crop it, and attach it again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#image-was-too-large
        terms: [unprocessable image, text placeholder]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#image-was-too-large
        terms: [before 2.1.142, repeat the same error]
