gridlore_module(check USES exercises)
