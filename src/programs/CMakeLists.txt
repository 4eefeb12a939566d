gridlore_module(programs USES exercises)
