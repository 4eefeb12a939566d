gridlore_module(tasks USES exercises)
