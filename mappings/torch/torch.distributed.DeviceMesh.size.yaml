api: torch.distributed.DeviceMesh.size
description:
  zh: 网格中某一维或全部的进程数。
  en: The number of processes along one dimension of the grid, or in all of it.
signature: (mesh_dim=None)
recipe: len(self.process_ids) if mesh_dim is None else self.shape[mesh_dim]
examples:
  - torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.size(), mesh.size(0)
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = len(mesh.process_ids), mesh.shape[0]
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
