"""All that is about a class: folders of entries, copies, checks, the tournament and feedback."""
