"""Session rules, the attempt log, mastery, and what to practise next."""
