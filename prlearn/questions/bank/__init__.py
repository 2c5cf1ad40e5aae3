"""The question templates, a file for each topic. docs/contributing.md says how to add one."""
