api: torch.distributed.tensor.DTensor.redistribute
description:
  zh: 改变数据在各进程上的分布。
  en: Changes how the data lies over the processes.
signature: (device_mesh=None, placements=None, *, async_op=False, forward_dtype=None, backward_dtype=None)
headline: [device_mesh, placements]
recipe: '... if placements is None else paddle.distributed.reshard(self, self.process_mesh if device_mesh is None else device_mesh, list(placements))'
