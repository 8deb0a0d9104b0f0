api: torch.distributed.DeviceMesh.mesh_dim_names
description:
  zh: 网格各维的名字。
  en: The names of the grid's dimensions.
paddle:
  api: paddle.distributed.ProcessMesh.dim_names
recipe: tuple(self.dim_names)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组，Paddle 的是列表。
    en: PyTorch's is a tuple, and Paddle's a list.
prose:
  zh: 没有起名字时，PyTorch 给出 `None`，Paddle 给出 `'d0'`、`'d1'` 等。
  en: Where none were given, PyTorch has `None`, and Paddle has `'d0'`, `'d1'` and so on.
examples:
  - for: [returns]
    torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.mesh_dim_names
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = tuple(mesh.dim_names)
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
