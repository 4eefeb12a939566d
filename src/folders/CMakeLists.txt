gridlore_module(folders USES classroom own_tasks runner)
