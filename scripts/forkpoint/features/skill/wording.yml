download: Download `SKILL.md`
or_fetch: Or fetch and install it with one command.
then_copy: Then run this in the folder that you saved it to.
then_lines: Below that, paste the lines that apply to you.
download_rules: Download the rules with all the lines

# In the files
limits: While you save
questions: Questions behind the rules
measure: What to measure
answers: "Answers: {answers}."
lines: Lines
lines_in: Lines in {agent}
cases: When you save, in these cases
newer_copy: The evidence, and a newer copy of this file, are in {guide}.
the_guide: the guide
