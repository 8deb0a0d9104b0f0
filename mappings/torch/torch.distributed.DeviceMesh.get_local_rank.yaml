api: torch.distributed.DeviceMesh.get_local_rank
description:
  zh: 本进程在网格某一维上的序号。
  en: This process's rank along one dimension of the grid.
signature: (mesh_dim=None)
recipe: self.get_group(self.dim_names[mesh_dim] if isinstance(mesh_dim, int) else mesh_dim).rank
examples:
  - torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.get_local_rank('tp')
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = mesh.get_group('tp').rank
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
