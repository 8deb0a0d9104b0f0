api: torch.distributed.device_mesh.init_device_mesh
alias_of: torch.distributed.init_device_mesh
