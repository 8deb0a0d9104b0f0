# Notes and decisions that a row takes when it gives none. The narrowest `in` wins.
terms:
  # Anywhere
  - torch: out
    action: rewrite
    note:
      zh: 用来接收结果的已有 Tensor，其内容会被覆盖。
      en: An existing tensor that receives the result; its contents are overwritten.
  - torch: dtype
    note:
      zh: 结果的数据类型。
      en: The data type of the result.
  - torch: device
    note:
      zh: 结果存放在哪个设备上。
      en: The device on which the result is placed.
  - torch: requires_grad
    action: rewrite
    note:
      zh: 是否为结果记录梯度。
      en: Whether gradients are recorded for the result.
  - torch: pin_memory
    note:
      zh: 是否把结果分配在锁页内存中，以加快向 GPU 的拷贝。
      en: Whether the result is allocated in pinned memory, which speeds up copies to a GPU.
  - torch: layout
    action: drop
    note:
      zh: 结果按稠密还是稀疏方式存储，默认为稠密。
      en: Whether the result is stored densely, as by default, or sparsely.
  - torch: memory_format
    action: drop
    note:
      zh: 元素在内存中的排布，只影响速度，不影响数值。
      en: How elements are laid out in memory; it affects speed, not values.
  - torch: generator
    action: drop
    note:
      zh: 采样所用的随机数生成器；不指定时由全局种子决定。
      en: The random number generator to draw from; without one, the global seed decides.
  - torch: non_blocking
    note:
      zh: 拷贝是否可以与主机上的计算异步进行。
      en: Whether the copy may run asynchronously with the host.
  - torch: keepdim
    note:
      zh: 是否把被归约的维度保留为长度 1。
      en: Whether reduced dimensions are kept, with length 1.
  - torch: inplace
    in: torch.nn
    action: drop
    note:
      zh: 是否把结果写回输入以节省内存；不写回时，后续代码必须使用返回值。
      en: Whether the result overwrites the input to save memory; without it, later code must use the return value.
  - paddle: name
    note:
      zh: 算子在计算图中的名字，不影响结果。
      en: The operator's name in the graph; it does not affect the result.
  - paddle: dtype
    note:
      zh: 结果的数据类型。
      en: The data type of the result.
  - paddle: out
    note:
      zh: 用来接收结果的已有 Tensor。
      en: An existing tensor that receives the result.
  - paddle: [place, device]
    note:
      zh: 结果存放在哪个设备上。
      en: The device on which the result is placed.
  - paddle: stop_gradient
    note:
      zh: 是否不为结果记录梯度。
      en: Whether gradients are not recorded for the result.
  - paddle: data_format
    note:
      zh: 通道维的位置；PyTorch 总是把它放在批量维之后。
      en: Where the channel dimension is; PyTorch always puts it right after the batch.
  - paddle: weight_attr
    note:
      zh: 权重的初始化、正则化和学习率倍数等属性。
      en: The weight's initialiser, regulariser, learning-rate multiplier and so on.
  - paddle: bias_attr
    note:
      zh: 偏置的初始化、正则化等属性；为 `False` 时不创建偏置。
      en: The bias's initialiser, regulariser and so on; `False` creates no bias.

  # Rewrites, for a parameter that Paddle lacks. `to` leaves a tensor alone when it is given None.
  - torch: out
    convert: paddle.assign(result, out)
  - torch: out
    in: [torch.aminmax, torch.cummax, torch.cummin, torch.frexp, torch.geqrf, torch.histogram, torch.kthvalue, torch.linalg.eig, torch.linalg.eigh, torch.linalg.ldl_factor, torch.linalg.lstsq, torch.linalg.lu, torch.linalg.lu_factor, torch.linalg.qr, torch.linalg.slogdet, torch.linalg.svd, torch.lu_unpack, torch.mode, torch.qr, torch.slogdet, torch.sort, torch.svd, torch.topk, torch.triangular_solve, torch.lu, torch.linalg.*_ex, torch.*_batch_norm]
    convert: tuple(map(paddle.assign, result, out))
  - torch: dtype
    in: [torch.normal, torch.empty*, torch.zeros*, torch.ones*, torch.eye]
    action: rewrite
    convert: result.to(dtype=dtype)
  # These cast before they compute, which a cast of the result cannot make up for.
  - torch: dtype
    in: [torch.sum, torch.nansum, torch.mean, torch.nanmean, torch.prod, torch.cumsum, torch.cumprod, torch.norm, torch.linalg.matrix_norm, torch.softmax, torch.log_softmax, torch.special.*softmax, torch.nn.functional.*softmax, torch.nn.functional.softmin]
    action: rewrite
    convert: input.to(dtype=dtype)
    into: input
  - torch: dtype
    in: [torch.Tensor.*sum, torch.Tensor.*mean, torch.Tensor.*prod, torch.Tensor.norm, torch.Tensor.*softmax]
    action: rewrite
    convert: self.to(dtype=dtype)
    into: self
  - torch: device
    in: &creators [torch.normal, torch.rand*, torch.empty*, torch.zeros*, torch.ones*, torch.full*, torch.eye, torch.arange, torch.linspace, torch.logspace, torch.tri*_indices, torch.fft.*fftfreq, torch.*_window, torch.signal.windows, torch.Tensor.new_*]
    action: rewrite
    convert: result.to(device=device)
  - torch: pin_memory
    in: *creators
    action: rewrite
    convert: result.pin_memory() if pin_memory else result
  - torch: requires_grad
    in: *creators
    convert: result.requires_grad_(requires_grad)
  # Not the recurrent layers: `to` breaks those, and their cells keep float32 initial states.
  - torch: device
    in: &layers [torch.nn.*Conv*, torch.nn.*Norm*, torch.nn.*Linear, torch.nn.Bilinear, torch.nn.Embedding*, torch.nn.Transformer*, torch.nn.MultiheadAttention, torch.nn.PReLU]
    action: rewrite
    convert: result.to(device=device)
  - torch: dtype
    in: *layers
    action: rewrite
    convert: result.to(dtype=dtype)
  - torch: device
    in: torch.nn.*Cell
    action: rewrite
    convert: result.to(device=device)
  - torch: [size_average, reduce]
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    convert: >-
      reduction if size_average is None and reduce is None
      else 'none' if reduce not in (None, True)
      else 'mean' if size_average in (None, True)
      else 'sum'
    into: reduction
  # Both sides have this one, and read it differently.
  - torch: momentum
    in: [torch.nn.*BatchNorm*, torch.nn.functional.batch_norm, torch.batch_norm]
    convert: 1 - momentum
    into: momentum

  # Mixed precision
  - torch: device_type
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    action: drop
    note:
      zh: 混合精度作用于哪类设备，如 `'cpu'` 或 `'cuda'`。
      en: The kind of device that mixed precision applies to, such as `'cpu'` or `'cuda'`.
  - torch: enabled
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 是否在该上下文中启用自动混合精度。
      en: Whether mixed precision is on inside the context.
  - torch: dtype
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 低精度计算采用的数据类型。
      en: The data type of the low-precision computation.
  - torch: cache_enabled
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    action: drop
    note:
      zh: 是否缓存转换过精度的权重，只影响速度。
      en: Whether weights cast to low precision are cached; it affects speed only.
  - paddle: custom_white_list
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 额外要求以低精度运行的算子。
      en: Further operators to run in low precision.
  - paddle: custom_black_list
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 额外要求保持 float32 的算子。
      en: Further operators to keep in float32.
  - paddle: level
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 降低精度的范围：`'O1'` 按名单逐个算子决定，最接近 PyTorch；`'O2'` 覆盖黑名单以外的算子。
      en: "How far precision is lowered: `'O1'` decides by list, operator by operator, and is nearest to PyTorch; `'O2'` covers all but the black list."
  - paddle: use_promote
    in: [torch.autocast, torch.amp.autocast, torch.*.amp.autocast]
    note:
      zh: 名单之外的算子遇到精度不同的输入时，是否统一提升到 float32。
      en: Whether an unlisted operator with inputs of mixed precision promotes them to float32.

  # Layers
  - torch: device
    in: [torch.nn.*Conv*, torch.nn.*Norm*, torch.nn.*Linear, torch.nn.Bilinear, torch.nn.Embedding*, torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*, torch.nn.Transformer*, torch.nn.MultiheadAttention, torch.nn.PReLU]
    note:
      zh: 层的参数创建在哪个设备上。
      en: The device on which the layer's parameters are created.
  - torch: dtype
    in: [torch.nn.*Conv*, torch.nn.*Norm*, torch.nn.*Linear, torch.nn.Bilinear, torch.nn.Embedding*, torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*, torch.nn.Transformer*, torch.nn.MultiheadAttention, torch.nn.PReLU]
    note:
      zh: 层的参数采用的数据类型。
      en: The data type of the layer's parameters.
  - torch: in_channels
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 输入特征图有多少个通道。
      en: How many channels the input has.
  - torch: out_channels
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 卷积核的个数，即输出有多少个通道。
      en: The number of filters, and so of output channels.
  - torch: kernel_size
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 卷积核在各空间维上的长度。
      en: The filter's length along each spatial dimension.
  - torch: stride
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 卷积核每次移动的距离。
      en: How far the filter moves at each step.
  - torch: padding
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 卷积前在各空间维两端补上的长度。
      en: How much is added to both ends of each spatial dimension before convolving.
  - torch: dilation
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 卷积核相邻元素的间距，大于 1 即空洞卷积。
      en: The spacing between filter elements; above 1 the convolution is dilated.
  - torch: groups
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 通道分成几组各自卷积，须能整除输入和输出的通道数。
      en: Into how many groups the channels are split; it must divide both channel counts.
  - torch: padding_mode
    in: [torch.nn.*Conv*, torch.nn.functional.conv*, torch.conv*]
    note:
      zh: 边缘补什么：零、镜像、复制或循环。
      en: 'What the edges are padded with: zeros, a reflection, a repeat or a wrap-around.'
  - torch: stride
    in: [torch.nn.*ConvTranspose*, torch.nn.functional.conv_transpose*, torch.conv_transpose*]
    note:
      zh: 相邻输入元素在输出中相隔的距离，即上采样的倍数。
      en: 'How far apart neighbouring inputs land in the output: the upsampling factor.'
  - torch: padding
    in: [torch.nn.*ConvTranspose*, torch.nn.functional.conv_transpose*, torch.conv_transpose*]
    note:
      zh: 从输出各空间维两端裁去的长度。
      en: How much is cut from both ends of each spatial dimension of the output.
  - torch: output_padding
    in: [torch.nn.*ConvTranspose*, torch.nn.functional.conv_transpose*, torch.conv_transpose*]
    note:
      zh: 在输出各空间维的一端追加的长度，用来确定输出尺寸。
      en: Extra length on one end of each spatial dimension, which settles the output size.
  - torch: kernel_size
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 池化窗口在各空间维上的长度。
      en: The window's length along each spatial dimension.
  - torch: stride
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 窗口每次移动的距离，不指定时等于窗口长度。
      en: How far the window moves at each step; its own length if not given.
  - torch: padding
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 池化前在各空间维两端补上的长度。
      en: How much is added to both ends of each spatial dimension before pooling.
  - torch: dilation
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 窗口内相邻取样点的间距。
      en: The spacing between the points that a window samples.
  - torch: ceil_mode
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 计算输出尺寸时是否向上取整，从而保留末尾不完整的窗口。
      en: Whether the output size is rounded up, which keeps a last partial window.
  - torch: return_indices
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 是否同时给出各最大值的位置，供反池化使用。
      en: Whether the position of each maximum is returned too, for unpooling.
  - torch: count_include_pad
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 求平均时，补上的零是否计入分母。
      en: Whether padded zeros count towards the divisor of the mean.
  - torch: divisor_override
    in: [torch.nn.*Pool*, torch.nn.functional.*_pool*, torch.*_pool*]
    note:
      zh: 用这个数代替窗口内的元素个数作分母。
      en: A divisor to use instead of the number of elements in the window.
  - torch: output_size
    in: [torch.nn.Adaptive*Pool*, torch.nn.functional.adaptive_*_pool*, torch.adaptive_*_pool*]
    note:
      zh: 希望得到的空间尺寸，窗口大小由它推出。
      en: The spatial size wanted; the windows follow from it.
  - torch: eps
    in: [torch.nn.*Norm*, torch.nn.functional.*_norm]
    note:
      zh: 加在分母的根号内、避免除以零的小正数。
      en: A small number added under the root in the divisor, to avoid dividing by zero.
  - torch: num_features
    in: [torch.nn.*BatchNorm*, torch.nn.*InstanceNorm*, torch.nn.functional.batch_norm, torch.nn.functional.instance_norm]
    note:
      zh: 输入有多少个通道，每个通道单独归一化。
      en: How many channels the input has; each is normalised on its own.
  - torch: momentum
    in: [torch.nn.*BatchNorm*, torch.nn.*InstanceNorm*, torch.nn.functional.batch_norm, torch.nn.functional.instance_norm]
    note:
      zh: PyTorch 中是当前批次在滑动统计量里所占的比重。
      en: In PyTorch, the weight of the current batch in the running statistics.
  - torch: [affine, elementwise_affine]
    in: [torch.nn.*Norm*, torch.nn.functional.*_norm]
    note:
      zh: 归一化之后是否再做可学习的缩放和平移。
      en: Whether a learnable scale and shift follow the normalisation.
  - torch: track_running_stats
    in: [torch.nn.*BatchNorm*, torch.nn.*InstanceNorm*, torch.nn.functional.batch_norm, torch.nn.functional.instance_norm]
    note:
      zh: 是否累计均值和方差，供推理时使用。
      en: Whether mean and variance are accumulated for use at inference.
  - torch: p
    in: [torch.nn.*Dropout*, torch.nn.functional.*dropout*, torch.*dropout*]
    note:
      zh: 每个元素或通道被丢弃的概率。
      en: The probability with which each element or channel is dropped.
  - torch: [training, train]
    in: [torch.nn.*Dropout*, torch.nn.functional.*dropout*, torch.*dropout*]
    note:
      zh: 是否处于训练阶段；否则不丢弃任何元素。
      en: Whether this is training; otherwise nothing is dropped.
  - torch: input_size
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 每个时间步的输入有多少个特征。
      en: How many features the input has at each step.
  - torch: hidden_size
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 隐状态有多少个特征。
      en: How many features the hidden state has.
  - torch: num_layers
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 堆叠多少个循环层。
      en: How many recurrent layers are stacked.
  - torch: dropout
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 相邻两个循环层之间的丢弃概率。
      en: The dropout probability between one recurrent layer and the next.
  - torch: batch_first
    in: torch.nn
    note:
      zh: 批量维是否排在时间维之前。
      en: Whether the batch dimension comes before time.
  - paddle: weight_ih_attr
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 作用于输入的那组权重的初始化等属性。
      en: The initialiser and other settings of the weights applied to the input.
  - paddle: weight_hh_attr
    in: [torch.nn.RNN*, torch.nn.LSTM*, torch.nn.GRU*]
    note:
      zh: 作用于隐状态的那组权重的初始化等属性。
      en: The initialiser and other settings of the weights applied to the hidden state.
  - torch: tensor
    in: torch.nn.init
    note:
      zh: 要就地填入初始值的 Tensor。
      en: The tensor to fill in place with initial values.

  # Losses
  - torch: size_average
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    action: rewrite
    note:
      zh: 已弃用的写法：为 `False` 时相当于 `reduction='sum'`。
      en: "Deprecated: `False` amounts to `reduction='sum'`."
  - torch: reduce
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    action: rewrite
    note:
      zh: 已弃用的写法：为 `False` 时相当于 `reduction='none'`。
      en: "Deprecated: `False` amounts to `reduction='none'`."
  - torch: reduction
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    note:
      zh: 各项损失如何汇总：`'mean'` 取平均，`'sum'` 求和，`'none'` 不汇总。
      en: "How the losses are combined: `'mean'`, `'sum'`, or `'none'` to keep each."
  - torch: ignore_index
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    note:
      zh: 标签等于该值的样本不计损失，也不产生梯度。
      en: Samples with this label add no loss and no gradient.

  # Optimisers and schedulers
  - torch: params
    in: torch.optim
    note:
      zh: 要更新的参数，或带各自选项的参数组。
      en: The parameters to update, or groups of them with their own options.
  - torch: lr
    in: torch.optim
    note:
      zh: 学习率，决定每一步更新的幅度。
      en: The learning rate, which scales each update.
  - torch: eps
    in: torch.optim
    note:
      zh: 加在更新量的分母上、避免除以零的小正数。
      en: A small number added to the update's divisor, to avoid dividing by zero.
  - torch: weight_decay
    in: torch.optim
    note:
      zh: 权重衰减的强度，使参数趋向于零。
      en: The strength of the weight decay, which pulls parameters towards zero.
  - torch: maximize
    in: torch.optim
    note:
      zh: 是否沿梯度上升，使目标变大而不是变小。
      en: Whether to climb the gradient, raising the objective instead of lowering it.
  - torch: foreach
    in: torch.optim
    action: drop
    note:
      zh: 是否把多个参数合在一起更新，只影响速度。
      en: Whether many parameters are updated at once; it affects speed only.
  - torch: fused
    in: torch.optim
    action: drop
    note:
      zh: 是否使用融合算子完成更新，只影响速度。
      en: Whether a fused kernel does the update; it affects speed only.
  - torch: capturable
    in: torch.optim
    action: drop
    note:
      zh: 更新步骤是否可以被 CUDA Graph 捕获。
      en: Whether the step can be captured in a CUDA graph.
  - torch: differentiable
    in: torch.optim
    note:
      zh: 是否允许对更新步骤本身求导。
      en: Whether gradients may flow through the step itself.
  - paddle: grad_clip
    in: torch.optim
    note:
      zh: 每次更新之前对梯度做的裁剪。
      en: The clipping applied to gradients before each update.
  - paddle: multi_precision
    in: torch.optim
    note:
      zh: 低精度训练时是否另存一份 float32 权重用于更新。
      en: Whether a float32 copy of the weights is updated in low-precision training.
  - torch: optimizer
    in: torch.optim.lr_scheduler
    note:
      zh: 学习率由它调度的优化器；Paddle 的关系相反，是把调度器交给优化器。
      en: The optimiser whose rate is scheduled; in Paddle it is the optimiser that is given the scheduler.
  - torch: last_epoch
    in: torch.optim.lr_scheduler
    note:
      zh: 从中断处继续时已经完成的轮次，`-1` 表示从头开始。
      en: The last finished epoch when resuming; `-1` starts afresh.
  - paddle: learning_rate
    in: torch.optim.lr_scheduler
    note:
      zh: 初始学习率；PyTorch 从优化器读取它。
      en: The initial learning rate, which PyTorch reads from the optimiser.
  - paddle: verbose
    in: torch.optim.lr_scheduler
    note:
      zh: 是否在学习率更新时打印一行消息。
      en: Whether a line is printed when the rate is updated.

  # Other namespaces
  - torch: norm
    in: torch.fft
    note:
      zh: 缩放放在哪一侧：`'backward'`、`'forward'`，或两侧均分的 `'ortho'`。
      en: "Which direction is scaled: `'backward'`, `'forward'`, or `'ortho'` to split it evenly."
  - torch: n
    in: torch.fft
    note:
      zh: 参与变换的信号长度，输入会被截断或补零来凑足。
      en: The signal's length; the input is cut or zero-padded to fit it.
  - torch: s
    in: torch.fft
    note:
      zh: 各变换维上的信号长度，输入会被截断或补零来凑足。
      en: The signal's length along each transformed dimension; the input is cut or zero-padded to fit.
  - torch: dim
    in: torch.fft
    note:
      zh: 沿哪些维度做变换。
      en: The dimensions to transform along.
  - torch: [M, window_length]
    in: [torch.signal.windows, torch.*_window]
    note:
      zh: 窗函数取多少个点。
      en: How many points the window has.
  - torch: sym
    in: [torch.signal.windows, torch.*_window]
    note:
      zh: 为 `True` 时生成用于滤波器设计的对称窗，否则生成用于频谱分析的周期窗。
      en: '`True` gives a symmetric window for filter design, `False` a periodic one for spectral analysis.'
  - torch: periodic
    in: [torch.signal.windows, torch.*_window]
    note:
      zh: 为 `True` 时生成用于频谱分析的周期窗，否则生成对称窗。
      en: '`True` gives a periodic window for spectral analysis, `False` a symmetric one.'
  - torch: validate_args
    in: torch.distributions
    action: drop
    note:
      zh: 是否检查分布的参数和样本在取值范围之内。
      en: Whether parameters and samples are checked to be in range.
  - torch: cache_size
    in: torch.distributions.*Transform
    action: drop
    note:
      zh: 是否记住最近一次变换的结果，以便快速求逆。
      en: Whether the latest result is remembered, to invert it quickly.
  - torch: group
    in: torch.distributed
    note:
      zh: 在哪个进程组内通信，不指定时为全部进程。
      en: The process group to communicate in; all processes if not given.
  - torch: async_op
    in: torch.distributed
    note:
      zh: 是否不等通信完成就返回。
      en: Whether the call returns before the communication is done.
  - torch: device
    in: torch.cuda
    note:
      zh: 针对哪一块 GPU，不指定时为当前设备。
      en: Which GPU is meant; the current one if not given.
