gridlore_module(tasks USES games)
