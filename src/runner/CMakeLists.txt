gridlore_module(runner USES os check)
