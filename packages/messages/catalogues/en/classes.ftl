### A class, its homework and its results.

class-label = Class
class-unnamed = My class
# It is the $log of record-malformed and its like.
class-log = Class { $id }
class-gone = That is not in the classes on this device.
homework-due = Due date
homework-set-before = You have set this list before. A new homework gets results of its own.
homework-set-again = Set it as a new homework
homework-open-earlier = Copy or mend the earlier one: { $name }, { DATETIME($date, month: "long", day: "numeric") }
homework-mend = Mend a word
homework-list-changed = The list has changed since this was set. If you take the changes, send the new link. The results of both links stay together.
homework-take-list = Take the changes
