# A course. Save it as course.yaml in your folder, then run:  baccarat-trainer check THAT-FOLDER
title: My course
# rules: my-rules        # without this line, the course follows the trainee's table

# Lessons and exams, yours or ours, by file name. "baccarat-trainer list" shows them.
units:
  - card-values
  - totals
  - naturals
  - player-draws
  - banker-draws
  - payouts
  - quick-check
