question: Does `claude -p --resume SESSION --rewind-files CHECKPOINT` restore a file?
agents: [claude-code]
protocol:
  - Have a run of `claude -p` overwrite a file, with `CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING=true`.
  - Give the id of its prompt in the transcript to `--rewind-files`, first without the variable and then with it.
  - After each, read the file. Check that neither sends anything to the model.
outcomes:
  only with the variable: Yes, if the variable is set for that command too.
  also without the variable: Yes, even if the variable is not set for that command.
  not restored: No.
