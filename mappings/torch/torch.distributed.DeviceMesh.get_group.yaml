api: torch.distributed.DeviceMesh.get_group
description:
  zh: 返回网格某一维上的进程组。
  en: Returns the group along one dimension of the grid.
signature: (mesh_dim=None)
recipe: self.get_group(self.dim_names[mesh_dim] if isinstance(mesh_dim, int) else mesh_dim)
