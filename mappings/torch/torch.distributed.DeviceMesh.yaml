api: torch.distributed.DeviceMesh
description:
  zh: 进程排成的多维网格。
  en: A grid of processes.
signature: (device_type, mesh=None, *, mesh_dim_names=None, backend_override=None, preserve_rank_order=False)
headline: [mesh]
paddle:
  api: paddle.distributed.ProcessMesh
  signature: (mesh=None, dim_names=None, shape=None, process_ids=None)
params:
  - torch: device_type
    action: drop
    note:
      zh: 设备的种类；Paddle 使用当前设备。
      en: The kind of device; Paddle uses the current one.
  - torch: mesh
    paddle: mesh
    differs: type
    note:
      zh: 按网格排列的进程序号；Paddle 只接受列表或 NumPy 数组，Tensor 要先调用 `tolist()`。
      en: The ranks, arranged as the mesh; Paddle takes a list or a NumPy array, so call `tolist()` on a tensor.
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
  - torch: preserve_rank_order
    action: unsupported
    note:
      zh: 各组是否保持网格中的序号顺序。
      en: Whether each group keeps the order that its ranks have in the mesh.
  - paddle: shape
    note:
      zh: 网格的形状，与 `process_ids` 一起代替 `mesh`。
      en: The mesh's shape, which with `process_ids` stands for `mesh`.
  - paddle: process_ids
    note:
      zh: 展平的进程序号。
      en: The ranks, flattened.
recipe: paddle.distributed.ProcessMesh(np.array(mesh), dim_names=None if mesh_dim_names is None else list(mesh_dim_names))
prose:
  zh: 删去 `device_type` 之后，`mesh` 的参数位置提到最前。类型标注中也写 `paddle.distributed.ProcessMesh`。
  en: With `device_type` dropped, `mesh` takes the first position. Write `paddle.distributed.ProcessMesh` in type annotations too.
examples:
  - for: [mesh, mesh_dim_names]
    torch: mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
    paddle: mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
