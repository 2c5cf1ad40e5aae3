"""The instructor's commands: assign, grade and export. Nothing here is public Python."""
