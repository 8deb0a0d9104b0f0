api: torch.distributed.DeviceMesh.get_local_rank
description:
  zh: 本进程在网格某一维上的序号。
  en: This process's rank along one dimension of the grid.
signature: (mesh_dim=None)
recipe: self.get_group(self.dim_names[mesh_dim] if isinstance(mesh_dim, int) else mesh_dim).rank
