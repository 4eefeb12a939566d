gridlore_module(exercises USES explain)
