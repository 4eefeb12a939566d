gridlore_module(analysis USES grid)
