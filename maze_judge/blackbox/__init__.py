"""Reading a program in any wording. Nothing here knows a game.

The theory
----------
We cannot know what a program's words mean, but we can choose what happens to it, and compare.

1. **A reply is whole.** `running.run.Run` stands for one start of a program. It types a line, and
   returns all that was printed until the program waited again or ended.
2. **Two replies say the same** if they agree once numbers, echoed input and pictures are masked
   (`wording`). So a message *about* an event is a line that comes when the event happens, and not
   in a control run that differs only in that.
3. **Words only suggest; behaviour decides.** A prompt that holds "name" makes a name the first
   answer to try (`openings`). The answers are right only if a game then follows.
4. **State is read from pictures**, which change as the rules say they must. A grid or a masked
   word is the reading of the screen under which the moves that we made are the changes that we
   see (`grids`, `masks`).
5. **An ending is seen from outside** (`endings`): the program exits, perhaps after a pause or a
   "no". A crash is never an ending that it chose.
6. **Generated cases come from a seed**, and a failing one is made small (`shrinking`).
7. **Where two readings fit, nobody guesses.** The scenario goes to the teacher.

`matching` is the other way to read: for text that a teacher has written down.
"""
