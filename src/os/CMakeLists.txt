gridlore_module(os USES grid)
