gridlore_module(runner USES os exercises)
