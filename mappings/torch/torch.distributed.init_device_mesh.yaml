api: torch.distributed.init_device_mesh
description:
  zh: 把所有进程排成多维的网格。
  en: Arranges all processes in a grid.
signature: (device_type, mesh_shape, *, mesh_dim_names=None, backend_override=None)
paddle:
  api: paddle.distributed.ProcessMesh
  signature: (mesh=None, dim_names=None, shape=None, process_ids=None)
params:
  - torch: device_type
    action: drop
    note:
      zh: 设备的种类；Paddle 使用当前设备。
      en: The kind of device; Paddle uses the current one.
  - torch: mesh_shape
    paddle: mesh
    differs: usage
    note:
      zh: PyTorch 给出网格各维的长度，Paddle 要把从 0 起的进程序号排成这个形状。
      en: PyTorch takes the mesh's lengths; Paddle takes the ranks from 0, arranged in that shape.
  - torch: mesh_dim_names
    paddle: dim_names
    differs: type
    note:
      zh: 网格各维的名字；Paddle 只接受列表，不接受元组。
      en: The names of the mesh's dimensions; Paddle takes a list, not a tuple.
  - torch: backend_override
    action: unsupported
    note:
      zh: 各维单独使用的通信后端。
      en: The backend that each dimension uses.
  - paddle: shape
    note:
      zh: 网格的形状，与 `process_ids` 一起代替 `mesh`。
      en: The mesh's shape, which with `process_ids` stands for `mesh`.
  - paddle: process_ids
    note:
      zh: 展平的进程序号。
      en: The ranks, flattened.
recipe: paddle.distributed.ProcessMesh(np.arange(np.prod(mesh_shape)).reshape(mesh_shape), dim_names=None if mesh_dim_names is None else list(mesh_dim_names))
prose:
  zh: 删去 `device_type` 之后，网格的参数位置提到最前。
  en: With `device_type` dropped, the mesh takes the first position.
examples:
  - for: [mesh_shape, mesh_dim_names]
    torch: mesh = torch.distributed.init_device_mesh('cuda', (2, 2), mesh_dim_names=('dp', 'tp'))
    paddle: mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
