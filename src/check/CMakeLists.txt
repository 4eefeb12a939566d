gridlore_module(check USES tasks)
