api: torch.distributed.device_mesh.DeviceMesh
alias_of: torch.distributed.DeviceMesh
