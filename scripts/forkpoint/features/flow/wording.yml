choose: What you use
your_answers: Your answers
restart: Start again
advice: Our advice
"yes": "yes"
"no": "no"

# In the mirror
questions: Questions
rules: Rules
first_match: These are our advice. Take the first rule that matches.
