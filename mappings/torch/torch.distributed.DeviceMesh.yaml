api: torch.distributed.DeviceMesh
description:
  zh: 进程排成的多维网格。
  en: A grid of processes.
signature: (device_type, mesh=None, *, mesh_dim_names=None, backend_override=None, preserve_rank_order=False)
headline: [mesh]
params:
  - torch: device_type
    action: drop
    note:
      zh: 设备的种类；Paddle 使用当前设备。
      en: The kind of device; Paddle uses the current one.
  - torch: mesh
    action: rewrite
    note:
      zh: 按网格排列的进程序号。
      en: The ranks, laid out as the grid.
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
  - torch: preserve_rank_order
    action: unsupported
    note:
      zh: 各组是否保持网格中的序号顺序。
      en: Whether each group keeps the grid's order of ranks.
recipe: paddle.distributed.ProcessMesh(np.array(mesh), dim_names=None if mesh_dim_names is None else list(mesh_dim_names))
prose:
  zh: 改用 `paddle.distributed.ProcessMesh`，类型标注中也写它：`mesh` 照常传入，`mesh_dim_names` 改为 `dim_names`。它使用当前设备，所以删去 `device_type`；`backend_override` 和 `preserve_rank_order` 暂无转写方式。
  en: 'Use `paddle.distributed.ProcessMesh`, in annotations too: pass `mesh` on, and `mesh_dim_names` as `dim_names`. It uses the current device, so drop `device_type`; `backend_override` and `preserve_rank_order` cannot be converted.'
examples:
  - torch: mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
    paddle: mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
