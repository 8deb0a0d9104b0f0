api: torch.nn.DataParallel
description:
  zh: 在一个进程内把每批数据切给多块 GPU 并行计算。
  en: Splits each batch across several GPUs within one process.
signature: (module, device_ids=None, output_device=None, dim=0)
paddle:
  api: paddle.DataParallel
  signature: (layers, strategy=None, comm_buffer_size=25, last_comm_buffer_size=1, find_unused_parameters=False, group=None)
recipe: paddle.DataParallel(module)
composite: true
examples:
  - torch: model = torch.nn.DataParallel(nn.Linear(3, 4).cuda(), device_ids=[0, 1])
    paddle: |-
      # python -m paddle.distributed.launch --gpus 0,1 train.py
      paddle.distributed.init_parallel_env()
      model = paddle.DataParallel(nn.Linear(3, 4))
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: '`paddle.DataParallel` 每块 GPU 用一个进程，也不切分输入：要用 `paddle.io.DistributedBatchSampler` 分配数据，并把批量大小除以 GPU 个数。'
      en: '`paddle.DataParallel` uses a process for each GPU and does not split its input. Share out the data with `paddle.io.DistributedBatchSampler`, and divide the batch size by the number of GPUs.'
