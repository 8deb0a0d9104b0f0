api: torch.distributed.DeviceMesh.get_group
description:
  zh: 返回网格某一维上的进程组。
  en: Returns the group along one dimension of the grid.
signature: (mesh_dim=None)
recipe: self.get_group(self.dim_names[mesh_dim] if isinstance(mesh_dim, int) else mesh_dim)
prose:
  zh: '`paddle.distributed.ProcessMesh` 的同名方法只接受维度的名字，序号要先换成名字。'
  en: The method of that name on `paddle.distributed.ProcessMesh` takes only a dimension's name, so turn an index into the name first.
examples:
  - torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.get_group(1)
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = mesh.get_group(mesh.dim_names[1])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
