gridlore_module(classroom USES check)
