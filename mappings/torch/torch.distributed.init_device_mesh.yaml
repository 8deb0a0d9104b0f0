api: torch.distributed.init_device_mesh
description:
  zh: 把所有进程排成多维的网格。
  en: Arranges all processes in a grid.
signature: (device_type, mesh_shape, *, mesh_dim_names=None, backend_override=None)
params:
  - torch: device_type
    action: drop
    note:
      zh: 设备的种类；Paddle 使用当前设备。
      en: The kind of device; Paddle uses the current one.
  - torch: mesh_shape
    action: rewrite
    note:
      zh: 网格各维的长度。
      en: The length of each of the grid's dimensions.
  - torch: mesh_dim_names
    action: rewrite
    note:
      zh: 网格各维的名字。
      en: The names of the grid's dimensions.
  - torch: backend_override
    action: unsupported
    note:
      zh: 各维单独使用的通信后端。
      en: A communication back end for each dimension.
recipe: paddle.distributed.ProcessMesh(np.arange(np.prod(mesh_shape)).reshape(mesh_shape), dim_names=None if mesh_dim_names is None else list(mesh_dim_names))
examples:
  - torch: mesh = torch.distributed.init_device_mesh('cuda', (2, 2), mesh_dim_names=('dp', 'tp'))
    paddle: mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
