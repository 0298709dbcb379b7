"""The test bench: experiments, plays and listings on real releases, in a sandbox, against a scripted model.

`inside`, `adapter` and the `agents` package run in the sandbox, which has the standard library, pexpect and
pyte, and no more.
"""
