api: torch.multiprocessing.spawn
description:
  zh: 启动多个进程，各自执行同一个函数。
  en: Starts several processes that each run the same function.
signature: (fn, args=(), nprocs=1, join=True, daemon=False, start_method='spawn')
paddle:
  api: paddle.distributed.spawn
  signature: (func, args=(), nprocs=-1, join=True, daemon=False, **options)
params:
  - torch: fn
    paddle: func
    differs: usage
    note:
      zh: 进程的入口。PyTorch 把进程编号作为第一个参数传入，Paddle 不传。
      en: The entry point. PyTorch passes the process index first, and Paddle does not.
  - torch: args
    paddle: args
    note:
      zh: 传给该函数的参数。
      en: Arguments for the function.
  - torch: nprocs
    paddle: nprocs
    note:
      zh: 启动的进程个数；Paddle 默认按设备数决定。
      en: How many processes to start; by default Paddle goes by the number of devices.
    set: '1'
  - torch: join
    paddle: join
    note:
      zh: 是否等待所有进程结束。
      en: Whether to wait for them all to end.
  - torch: daemon
    paddle: daemon
    note:
      zh: 是否作为守护进程启动。
      en: Whether to start them as daemons.
  - torch: start_method
    paddle: '**options'
    differs: usage
    note:
      zh: 创建进程的方式；在 Paddle 中只能按关键字传入。
      en: How to create the processes; Paddle takes it only by keyword.
examples:
  - for: [fn, start_method]
    title:
      zh: 进程的入口和创建方式
      en: The entry point, and how processes start
    torch: |-
      def train(rank, epochs):
          print(rank, epochs)

      if __name__ == '__main__':
          torch.multiprocessing.spawn(train, args=(10,), nprocs=2, start_method='spawn')
    paddle: |-
      def train(epochs):
          print(paddle.distributed.get_rank(), epochs)

      if __name__ == '__main__':
          paddle.distributed.spawn(train, args=(10,), nprocs=2, start_method='spawn')
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
