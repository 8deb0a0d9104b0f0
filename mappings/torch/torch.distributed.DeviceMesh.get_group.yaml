api: torch.distributed.DeviceMesh.get_group
description:
  zh: 返回网格某一维上的进程组。
  en: Returns the group along one dimension of the grid.
signature: (mesh_dim=None)
paddle:
  api: paddle.distributed.ProcessMesh.get_group
  signature: (dim_name=None)
recipe: self.get_group(self.dim_names[mesh_dim] if isinstance(mesh_dim, int) else mesh_dim)
params:
  - torch: mesh_dim
    paddle: dim_name
    differs: type
    note:
      zh: 网格的哪一维；PyTorch 接受名字或序号，Paddle 只接受名字。
      en: Which dimension of the mesh; PyTorch takes a name or an index, and Paddle only a name.
examples:
  - for: [mesh_dim]
    torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.get_group(1)
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = mesh.get_group(mesh.dim_names[1])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
