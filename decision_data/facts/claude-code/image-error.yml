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
        text: >-
          Before 2.1.142, the image could stay and fail every later message. Later docs say that a pasted
          one could until 2.1.166.
        advice: Update. On an older release, rewind the conversation to before the image.
      - release: "2.1.299"
        text: Before 2.1.299, in a conversation with many images, it could remove your newest ones instead.
        advice: Update if the message that an image was removed comes back on every turn.
    advice: Make the image smaller, or crop it, and attach it again.
    evidence:
      - kind: docs
        url: https://code.claude.com/docs/en/errors#image-was-too-large
        terms: [could not be processed and was removed, refused an image]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#image-was-too-large
        terms: [Before v2.1.166, pasted image could remain]
      - kind: docs
        url: https://code.claude.com/docs/en/errors#image-was-too-large
        terms: [Before v2.1.299, instead of the one over the limit]
      - kind: experiment
        name: refused-image
        outcome: retries without it
