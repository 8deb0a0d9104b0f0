api: torch.distributed.DeviceMesh.ndim
description:
  zh: 网格的维数。
  en: The number of the grid's dimensions.
paddle:
  api: paddle.distributed.ProcessMesh.ndim
prose:
  zh: 把网格换成 `paddle.distributed.ProcessMesh` 之后，这个属性的写法不变。
  en: Once the grid is a `paddle.distributed.ProcessMesh`, the attribute is written the same.
examples:
  - torch: |-
      mesh = torch.distributed.DeviceMesh('cuda', [[0, 1], [2, 3]], mesh_dim_names=('dp', 'tp'))
      result = mesh.ndim
    paddle: |-
      mesh = paddle.distributed.ProcessMesh([[0, 1], [2, 3]], dim_names=['dp', 'tp'])
      result = mesh.ndim
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
