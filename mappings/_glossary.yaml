# Notes and decisions that a row takes when it gives none. The narrowest `in` wins.
terms:
  # Anywhere
  - torch: out
    action: rewrite
    note:
      zh: 用来接收结果的已有 Tensor；其内容会被覆盖。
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
    in: [torch.aminmax, torch.cummax, torch.cummin, torch.frexp, torch.geqrf, torch.histogram, torch.kthvalue, torch.linalg.eig, torch.linalg.eigh, torch.linalg.ldl_factor, torch.linalg.lstsq, torch.linalg.lu, torch.linalg.lu_factor, torch.linalg.polar, torch.linalg.qr, torch.linalg.slogdet, torch.linalg.svd, torch.lu_unpack, torch.mode, torch.qr, torch.slogdet, torch.sort, torch.svd, torch.topk, torch.triangular_solve, torch.lu, torch.linalg.*_ex, torch.*_batch_norm]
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
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*]
    convert: >-
      reduction if size_average is None and reduce is None
      else 'none' if reduce not in (None, True)
      else 'mean' if size_average in (None, True)
      else 'sum'
    into: reduction
  # With 'batchmean', kl_div divides by the batch size whatever the old arguments chose.
  - torch: [size_average, reduce]
    in: torch.nn.functional.kl_div
    convert: >-
      reduction if size_average is None and reduce is None
      else (... if reduction == 'batchmean' else 'none') if reduce not in (None, True)
      else (... if reduction == 'batchmean' else 'mean') if size_average in (None, True)
      else 'batchmean' if reduction == 'batchmean'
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
      zh: 是否对损失取平均。已弃用，为 `False` 时相当于 `reduction='sum'`。
      en: "Whether to average the losses. Deprecated: `False` amounts to `reduction='sum'`."
  - torch: reduce
    in: [torch.nn.*Loss*, torch.nn.functional.*_loss*, torch.nn.functional.*cross_entropy*, torch.nn.functional.kl_div]
    action: rewrite
    note:
      zh: 是否汇总各项损失。已弃用，为 `False` 时相当于 `reduction='none'`。
      en: "Whether to combine the losses. Deprecated: `False` amounts to `reduction='none'`."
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
  - torch: config
    in: torch.distributed
    action: unsupported
    note:
      zh: 只对这一次通信生效的后端配置。
      en: Settings of the backend for this one collective.
  - torch: weights_only
    in: torch.distributed
    action: unsupported
    note:
      zh: 是否只还原安全的类型；Paddle 总是用 pickle，只能接收可信进程的对象。
      en: Whether only safe types are restored. Paddle always uses pickle, so take objects from trusted processes only.
  - torch: disallow_implicit_grad_accumulation
    in: [torch.Tensor.backward, torch.autograd]
    action: drop
    note:
      zh: 一个 Tensor 被多处使用、梯度需要相加时，是否改为报错；Paddle 总是相加。
      en: Whether to raise an error where the gradients of a tensor that was used twice would be added up. Paddle always adds them.
  - torch: device
    in: torch.cuda
    note:
      zh: 针对哪一块 GPU，不指定时为当前设备。
      en: Which GPU is meant; the current one if not given.

# What several records' caveats have in common. A record names one with `shared`.
caveats:
  area_with_scale_factor:
    note:
      zh: "`'area'` 模式下传入 `scale_factor` 时，Paddle 会报错。"
      en: With a `scale_factor` in `'area'` mode Paddle raises an error.
    if: mode == 'area' and scale_factor is not None
  arg_extreme_skips_nan:
    note:
      zh: 输入含有 NaN 时，PyTorch 返回 NaN 的位置，Paddle 在 CPU 上却可能跳过它，给出别的下标。
      en: Where the input holds NaN, PyTorch returns its position, but on a CPU Paddle may pass over it and give another index.
    inputs: [nan]
    fix: {call: nan_as_arg_extreme(callee)}
  arg_extreme_of_scalar:
    note:
      zh: 对零维 Tensor 指定 `dim` 和 `keepdim=True` 时，Paddle 的结果形状是 `[1]`，PyTorch 的仍是零维。
      en: For a 0-d tensor with `dim` and `keepdim=True`, Paddle’s result has shape `[1]`, while PyTorch’s stays 0-d.
    inputs: [0-d]
    if: keepdim and dim is not None
    fix: {result: 'result.reshape([])'}
  augmented_assignment_rebinds:
    note:
      zh: 还有视图或别的变量指向这个 Tensor 时，不要改写成 `+=`、`/=` 等运算符：它们在 PyTorch 中是原地操作，在 Paddle 中却让变量指向新的 Tensor，原 Tensor 及其视图不变。应调用 `add_` 等原地方法。
      en: 'Where a view or another variable refers to the tensor, operators such as `+=` and `/=` do not reach it in Paddle: they bind the name to a new tensor, while PyTorch works in place. Call an in-place method such as `add_`.'
    inputs: [view]
  autocast_dtype_none:
    note:
      zh: 显式传入 `dtype=None` 时，Paddle 抛出 `AttributeError`。要按设备写明：CUDA 上是 float16，CPU 上是 bfloat16。
      en: "With an explicit `dtype=None`, Paddle raises `AttributeError`. State the device's type: float16 on CUDA, bfloat16 on a CPU."
    if: "'dtype' in passed and dtype is None"
  autocast_entered_twice:
    note:
      zh: 把上下文存进变量、多次用于 `with` 时，Paddle 在第二次进入时抛出 `AttributeError`。要每次都新建一个；用作装饰器则没有问题。
      en: If the context is kept in a variable and used in `with` again, Paddle raises `AttributeError` on the second entry. Make a new one each time; as a decorator it is safe.
    inputs: [entered-twice]
  autocast_float16_on_cpu:
    note:
      zh: 在 CPU 上用 float16 时，PIR 下的矩阵乘法抛出 `TypeError`。改用 bfloat16；`'float16'` 是 Paddle 的默认值，所以 `dtype` 不能省略。
      en: With float16 on a CPU, a matrix product under PIR raises `TypeError`. Use bfloat16, and never leave `dtype` out, since `'float16'` is Paddle's default.
  autocast_off_on_cpu:
    note:
      zh: 在 CPU 的动态图下，`auto_cast` 只给出警告，计算仍是 float32。多数程序可以就这样运行；确实需要 bfloat16 时改用静态图（PIR）。
      en: In dynamic mode on a CPU, `auto_cast` only warns, and computes in float32. Most programs can run like that; where bfloat16 is needed, use a PIR static graph.
  autocast_operator_lists:
    note:
      zh: 上下文里用到 `bmm` 等不在 Paddle 白名单中的算子时，float32 的输入不会被降低精度，而 PyTorch 会。改用名单中的算子，如 `matmul`；名单见 `paddle.amp.white_list()`。
      en: If the block uses an operator outside Paddle's white list, such as `bmm`, float32 inputs stay float32 where PyTorch lowers them. Use a listed one, such as `matmul`; `paddle.amp.white_list()` gives the list.
    inputs: [later-use]
    usual: true
  autocast_to_float32:
    note:
      zh: '`dtype` 是 float32 时，Paddle 抛出 `ValueError`，即使同时关闭了混合精度也会抛出 `KeyError`。改为只写 `enable=False`，并自己把输入转成 float32。'
      en: With a `dtype` of float32, Paddle raises `ValueError`, or `KeyError` if mixed precision is off as well. Write `enable=False` alone, and cast the inputs to float32 yourself.
    if: dtype == torch.float32
  batch_statistics_gradient:
    note:
      zh: '`track_running_stats=False` 时，`eval()` 之后 Paddle 的输出与 PyTorch 一致，输入的梯度却不同。'
      en: With `track_running_stats=False`, Paddle's output after `eval()` matches PyTorch's, but the input's gradient does not.
    if: not track_running_stats
    inputs: [gradient]
    fix:
      call: batch_norm_class_like_torch(callee)
  batched_eigenvalue_gradient:
    note:
      zh: 分解一批矩阵时，Paddle 的特征值是对的，梯度却可能是错的，且不报错。
      en: For a batch of matrices, Paddle’s eigenvalues are right but their gradient may be silently wrong.
    if: input.ndim > 2
    inputs: [gradient]
    fix:
      call: matrix_by_matrix(callee)
  bce_target_gradient:
    note:
      zh: 目标需要梯度时（如来自另一个可训练的网络），Paddle 不对它求导，也不报错。
      en: Where the target needs a gradient, as when another trainable network gives it, Paddle silently does not differentiate by it.
    inputs: [gradient]
  bce_with_logits_target_gradient:
    note:
      zh: 目标需要梯度时（如来自另一个可训练的网络），Paddle 不对它求导，也不报错。
      en: Where the target needs a gradient, as when another trainable network gives it, Paddle silently does not differentiate by it.
    inputs: [gradient]
  biased_running_variance:
    note:
      zh: 在 CPU 上训练之后，推理的结果不同：Paddle 用有偏方差更新滑动方差，PyTorch 用无偏方差。训练时的输出一致。批次中每个通道的元素越少，差别越大。
      en: After training on a CPU, inference differs, as Paddle updates the running variance with the biased variance and PyTorch with the unbiased one. Training outputs agree. The fewer values a channel has in a batch, the wider the gap.
  boolean_masks_inverted:
    note:
      zh: 传入布尔掩码时，Paddle 的含义正好相反，而且不报错：`True` 在 PyTorch 中表示遮住，在 Paddle 中表示保留。要用 `~` 取反；加性的浮点掩码可以原样沿用。
      en: 'A boolean mask means the opposite in Paddle, and nothing is raised: `True` hides a position in PyTorch and keeps it in Paddle. Additive float masks carry over as they are. Invert a boolean mask with `~`.'
    inputs: [boolean]
  broadcast_copies:
    note:
      zh: PyTorch 返回不占额外内存的视图；Paddle 在 CPU 上会复制数据，此后对输入的修改不会反映到结果中。修改输入之后，请重新广播一次。
      en: PyTorch returns a view that takes no more memory, but on a CPU Paddle copies the data, and later changes to the input do not show in the result. Broadcast after the input has been changed.
    inputs: [changed-in-place]
  ceil_mode_extra_window:
    note:
      zh: '`ceil_mode=True` 时，若最后一个窗口的起点已在输入之外，PyTorch 会舍去它，Paddle 却保留，输出因此多出一行或一列。'
      en: With `ceil_mode=True`, PyTorch leaves out a last window that would start beyond the end of the input, while Paddle keeps it, so its output is one longer.
    if: ceil_mode and ((stride or kernel_size) + padding > kernel_size if all(isinstance(n, int) for n in (stride or 1, padding, kernel_size)) else np.any(np.add(stride or kernel_size, padding) > kernel_size))
    fix:
      call: without_empty_window(callee, stride or kernel_size, padding)
  circular_negative_padding:
    note:
      zh: '`padding` 含负数时，PyTorch 先裁剪再循环补边，Paddle 却从未裁剪的输入取值，结果不同。'
      en: With a negative `padding`, PyTorch crops before wrapping round, whereas Paddle wraps the uncropped input, so the values differ.
    if: (padding if isinstance(padding, int) else min(padding)) < 0
    fix:
      call: padding_class_like_torch(callee)
  close_to_infinity:
    note:
      zh: '`other` 为无穷大时，Paddle 认为有限值和符号相反的无穷大都与它接近，且不报错；PyTorch 只接受相同的无穷大。'
      en: Where `other` is infinite, Paddle silently finds finite values and the opposite infinity close to it. PyTorch accepts only the same infinity.
    inputs: [infinite]
    fix:
      result: result & (~other.isinf() | (input == other))
  closeness_no_broadcast:
    note:
      zh: 两个 Tensor 的形状不同时，PyTorch 会广播，Paddle 则报错。
      en: Where the shapes differ, PyTorch broadcasts and Paddle raises.
    if: input.shape != other.shape
    fix:
      arguments:
        input: input.broadcast_to(paddle.broadcast_shape(input.shape, other.shape))
        other: other.broadcast_to(paddle.broadcast_shape(input.shape, other.shape))
  comparison_in_place_dtype:
    note:
      zh: Paddle 的就地方法会把非布尔 Tensor 变成 bool 类型，且不报错。
      en: Paddle’s in-place method silently turns a tensor that is not boolean into a bool one.
    avoided: true
  complex_frobenius:
    note:
      zh: 在两个维度上对复数求 Frobenius 范数时，Paddle 不先取模，得到的是错误的复数，且不报错。
      en: For the Frobenius norm of complex input over two dimensions, Paddle does not take magnitudes first, and gives a wrong, complex result with no error.
    inputs: [complex]
  conjugate_pseudo_inverse:
    note:
      zh: 对复数矩阵，Paddle 返回的是伪逆的共轭，且不报错。
      en: For a complex matrix, Paddle returns the conjugate of the pseudo-inverse, with no error.
    inputs: [complex]
    fix:
      call: pinv_like_torch
  convolution_initialisation:
    note:
      zh: 从头训练时，Paddle 的初始权重不同；加载的权重不受影响。PyTorch 在 `±1 / sqrt(fan_in)` 内均匀抽取权重和偏置；Paddle 的权重服从正态分布，不分组时标准差约为 2.4 倍，偏置为零。
      en: Training from scratch starts from other weights in Paddle; loaded ones are not affected. PyTorch draws weight and bias uniformly within `±1 / sqrt(fan_in)`; Paddle draws normal weights, 2.4 times as wide without groups, and a zero bias.
    inputs: [fresh-weights]
  cross_entropy_weighted_probabilities:
    note:
      zh: 给出 `weight`，且目标是概率或用了 `label_smoothing` 时，Paddle 的加权方式不同，损失因此不同，且不报错。
      en: With a `weight`, and either probabilities as the target or `label_smoothing`, Paddle weights the terms differently, and silently gives another loss.
  every_label_ignored:
    note:
      zh: 所有标签都被忽略时，PyTorch 的平均值是 NaN，Paddle 是 0，靠 NaN 发现这种批次的代码会失效。
      en: When every label is ignored, the mean is NaN in PyTorch and 0 in Paddle, so code that spots such a batch by the NaN misses it.
    if: reduction == 'mean'
    inputs: [boundary]
  loss_unbatched_input:
    note:
      zh: 输入是没有批量维的一维 Tensor 时，Paddle 报错。
      en: With unbatched 1-D input Paddle raises.
    inputs: [unbatched]
  layer_of_infinity:
    note:
      zh: 输入含无穷大时，PyTorch 给出无穷大或有限值的位置，Paddle 可能给出 NaN。
      en: On infinite input Paddle may give NaN where PyTorch gives infinity or a finite value.
    inputs: [infinite]
  nan_of_infinity_lost:
    note:
      zh: 输入含无穷大时，PyTorch 给出 NaN 的位置，Paddle 可能给出无穷大。
      en: On infinite input Paddle may give infinity where PyTorch gives NaN.
    inputs: [infinite]
  hinge_of_nan:
    note:
      zh: 输入含 NaN 或两个无穷大相减时，PyTorch 的损失是 NaN，Paddle 可能给出 0，上游的数值错误因此被掩盖。
      en: With NaN in the input, or two infinities that are subtracted, PyTorch's loss is NaN and Paddle's may be 0, which hides a numerical fault upstream.
    inputs: [nan, infinite]
  loss_of_0d_input:
    note:
      zh: 输入是零维 Tensor 且不汇总时，Paddle 的结果形状是 `[1]` 而不是 `[]`。
      en: On 0-d input with no reduction, Paddle's result has shape `[1]` instead of `[]`.
    inputs: [0-d]
  cosine_loss_of_tiny_vectors:
    note:
      zh: 向量的范数很小（约 `1e-5`）时损失不同，因为两者防止除零的方式不同。
      en: For vectors with a tiny norm, about `1e-5`, the loss differs, since the two guard against division by zero differently.
    inputs: [boundary]
  margin_loss_not_finite:
    note:
      zh: 分数含 NaN、无穷大或极大的值时损失不同：PyTorch 跳过 NaN 的项，Paddle 则给出 NaN 或错误的有限值。
      en: 'With NaN, infinite or huge scores the loss differs: PyTorch skips a term that is NaN, and Paddle gives NaN or a wrong finite value.'
    inputs: [nan, infinite, large]
  triplet_loss_of_infinity:
    note:
      zh: 距离是无穷大时，Paddle 给出最大的有限值而不是无穷大。
      en: Where a distance is infinite, Paddle gives the largest finite value instead of infinity.
    inputs: [infinite]
  hardsigmoid_in_float64:
    note:
      zh: Paddle 的斜率是 `0.1666667` 而不是 1/6，所以 float64 的结果只有 float32 的精度。
      en: Paddle's slope is `0.1666667` and not 1/6, so a float64 result is only as exact as a float32 one.
    inputs: [double]
  cross_no_broadcast:
    note:
      zh: 两个输入的形状不同时 Paddle 会报错，它不做广播。
      en: When the two inputs differ in shape, Paddle raises, as it does not broadcast.
    if: input.shape != other.shape
    fix:
      call: broadcast_cross
  integer_product_rounded:
    note:
      zh: 在 CPU 上计算整数矩阵的乘积时，Paddle 用的是 float32，超过 `2**24` 的结果会丢失末几位，且不报错。
      en: With integer matrices on a CPU, results above `2**24` silently lose their last digits in Paddle, which multiplies in float32.
    if: not (input.is_floating_point() or input.is_complex())
    inputs: [large]
    fix:
      call: exact_on_integers(callee)
  empty_batched_product:
    note:
      zh: 相乘的那一维长度为 0 时，`paddle.bmm` 返回未初始化的内存，而不是 0。
      en: When the dimension that is summed over has length 0, `paddle.bmm` returns uninitialised memory instead of zeros.
    if: batch1.shape[-1] == 0
    inputs: [empty]
    unsteady:
      zh: 结果是从未写入的内存。
      en: The result is memory that was never written.
  fewer_reflections:
    note:
      zh: 反射的个数少于输入的列数时，Paddle 报错。
      en: With fewer reflections than the input has columns, Paddle raises.
    if: input2.shape[-1] < input.shape[-1]
    fix: {call: ormqr_like_torch}
    markdown: false
  tensor_copied:
    note:
      zh: 传入 Tensor 时，PyTorch 原样返回，Paddle 却复制一份，之后对其中一个的原地修改不会反映到另一个。
      en: Given a tensor, PyTorch returns it as it is, but Paddle copies it, so a later change in place to one misses the other.
    inputs: [view]
  inner_of_one_element:
    note:
      zh: 有一个操作数只含一个元素时，Paddle 改为逐元素相乘，结果的形状不同。
      en: When an operand has a single element, Paddle multiplies element by element, and the result has another shape.
    if: input.ndim > 0 and other.ndim > 0 and 1 in (input.numel(), other.numel())
    fix:
      result: result.reshape([*input.shape[:-1], *other.shape[:-1]])
  cuda_tensor_on_current_device:
    note:
      zh: 当前设备不是 GPU 时，结果也不在 GPU 上：`paddle.cuda` 下的张量类型就是 `paddle` 下的同名类型。请再调用 `.cuda()`。
      en: "Where the current device is not a GPU, neither is the result's: the tensor types of `paddle.cuda` are those of `paddle` itself. Call `.cuda()` on it."
    inputs: [later-use]
  cumulative_average:
    note:
      zh: '`momentum=None`（对所有批次取累计平均）时，Paddle 会报错。'
      en: With `momentum=None`, the plain average over all batches, Paddle raises an error.
    if: momentum is None
    fix: {call: batch_norm_class_like_torch(callee)}
  determinant_overflow:
    note:
      zh: Paddle 在 CPU 上的结果会随行列式本身上溢或下溢，较大的矩阵因此得到 `inf` 或 `-inf`，而 PyTorch 仍是有限值。
      en: On a CPU, the result in Paddle overflows or underflows with the determinant itself, so a large matrix gives `inf` or `-inf` where PyTorch stays finite.
    inputs: [large]
  small_complex_determinant:
    note:
      zh: 复数矩阵的行列式很小（如 `1e-13`）时，Paddle 把它当作 0，给出 `-inf`。
      en: Paddle takes a small complex determinant, such as `1e-13`, for 0, and gives `-inf`.
    inputs: [complex]
    fix:
      call: slogdet_by_lu
  diagonal_overwritten:
    note:
      zh: Paddle 会把输入矩阵的对角线就地改成 1，存放在那里的 R 的对角线随之丢失；之后还要用这个矩阵时，请传入它的 `clone()`。
      en: Paddle overwrites the diagonal of the input with ones, losing the diagonal of R that is stored there. Pass a `clone()` if the matrix is used again.
    inputs: [reused]
    avoided: true
  divisor_with_ceil_mode:
    note:
      zh: 同时使用 `divisor_override` 和 `ceil_mode=True` 时，末尾不完整的窗口在 Paddle 中数值偏大。
      en: With both `divisor_override` and `ceil_mode=True`, Paddle overstates the incomplete windows at the end.
    if: ceil_mode and divisor_override is not None
    fix:
      call: with_whole_windows(callee, kernel_size, stride or kernel_size, padding)
      arguments:
        padding: '0'
        ceil_mode: 'False'
  elementwise_bounds:
    note:
      zh: 边界是含多个元素的 Tensor 时，Paddle 对浮点数输入报错，对整数则只使用边界的第一个元素，且不报错。
      en: With a bound of several elements, Paddle raises for floating-point input, and for integers silently uses only the bound's first element.
    if: (torch.is_tensor(min) and min.numel() != 1) or (torch.is_tensor(max) and max.numel() != 1)
    fix:
      call: clamp_between
  embedding_initialisation:
    note:
      zh: 从头训练时，Paddle 的初始权重（Xavier）比 PyTorch 的标准正态分布小得多：形状为 1000 × 64 时，标准差分别约为 0.04 和 1。
      en: "Training from scratch, Paddle starts from Xavier values that are much smaller than PyTorch's standard normal ones: for a 1000 × 64 weight the standard deviations are about 0.04 and 1."
    inputs: [fresh-weights]
  erfc_tail:
    note:
      zh: '`1 - paddle.erf(x)` 在 `x` 较大时丢失精度，float32 下 `x` 为 5 时已等于 0。需要尾部的值时改用 `paddle.gammaincc`，但它遇到 NaN 会报错。'
      en: '`1 - paddle.erf(x)` loses precision as `x` grows, and in float32 is already 0 at 5. Use `paddle.gammaincc` where the tail matters, though it raises on NaN.'
    if: (input > 2).any()
  erfinv_out_of_range:
    note:
      zh: 输入超出 -1 到 1 时，PyTorch 得到 NaN，Paddle 得到同号的无穷大。
      en: Outside -1 to 1, PyTorch gives NaN and Paddle gives an infinity of the same sign.
    if: (input.abs() > 1).any()
  exp_underflow:
    note:
      zh: 较长的 float32 Tensor 中有 `-inf`、-100 这样的值时，Paddle 给出约 3e-39，而不是更小的数或 0，再取对数也回不到 `-inf`。
      en: For inputs such as `-inf` and -100 in a longer float32 tensor, Paddle gives about 3e-39, not a smaller number or 0, so its logarithm is no longer `-inf`.
    inputs: [large, infinite]
    fix: {call: in_float64(callee)}
  explicit_dtype_none:
    note:
      zh: 显式传入 `dtype=None` 时，Paddle 把它当作 float64，于是报错，或得到不能用作下标的结果。
      en: Given an explicit `dtype=None`, Paddle takes it as float64, and raises or gives a result that cannot serve as an index.
    if: "'dtype' in passed and dtype is None"
    fix: {arguments: {dtype: "'int64'"}}
  explicit_nan_none:
    note:
      zh: Paddle 不接受显式传入的 `nan=None`。
      en: Paddle rejects an explicit `nan=None`.
    if: "'nan' in passed and nan is None"
    fix: {arguments: {nan: '0.0'}}
  explicit_none_align_corners:
    note:
      zh: 显式传入 `align_corners=None` 时，Paddle 会报错。
      en: With an explicit `align_corners=None`, Paddle raises an error.
    if: "'align_corners' in passed and align_corners is None"
    fix:
      arguments:
        align_corners: bool(align_corners)
  explicit_norm_none:
    note:
      zh: Paddle 不接受显式传入的 `norm=None`，会报错。
      en: Paddle raises on an explicit `norm=None`.
    if: "'norm' in passed and norm is None"
    fix:
      arguments:
        norm: norm or 'backward'
  extreme_of_booleans:
    note:
      zh: 输入是布尔 Tensor 时，Paddle 会报错。
      en: On a boolean tensor, Paddle raises.
    inputs: [boolean]
    fix: {call: in_32_bits(callee)}
  extreme_passes_over_nan:
    note:
      zh: 指定 `dim` 且数据中有 NaN 时，Paddle 在 CPU 上可能跳过 NaN，返回其余元素的最值，PyTorch 则返回 NaN。
      en: With `dim` and a NaN in the data, Paddle on a CPU may pass over it and return the extreme of the rest, where PyTorch gives NaN.
    if: dim is not None
    inputs: [nan]
    fix: {call: nan_as_extreme(callee)}
  fails_when_compiled:
    note:
      zh: 在 `paddle.jit.to_static` 编译的函数里调用它会报错，动态图下则没有问题。
      en: Inside a function compiled by `paddle.jit.to_static` this call raises, though it works eagerly.
  fft_single_dimension:
    note:
      zh: '`dim` 是一个整数时 Paddle 会报错，它只接受序列。'
      en: 'Paddle raises when `dim` is one integer: it takes only a sequence.'
    if: isinstance(dim, int)
    fix:
      arguments:
        dim: '[dim] if isinstance(dim, int) else dim'
  fft_of_scalar:
    note:
      zh: 输入是 0 维 Tensor 时，Paddle 进程因段错误退出。
      en: On a 0-d tensor Paddle kills the process with a segmentation fault.
    inputs: [0-d]
  non_finite_spread:
    note:
      zh: 输入中有 NaN 或无穷大时，结果中哪些元素是 NaN、无穷大或有限值，两个框架不一致。
      en: With NaN or an infinity in the input, the frameworks differ in which elements of the result are NaN, infinite or finite.
    inputs: [nan, infinite]
  rounding_of_large_values:
    note:
      zh: 舍入误差随最大的输入值增大，且两个框架不同，所以本应相互抵消的分量会不一致。比较时，容差要相对于最大的分量来取。
      en: Rounding error grows with the largest input and differs between the frameworks, so components that should cancel disagree. Compare relative to the largest component.
    inputs: [large]
  fft2_other_dimensions:
    note:
      zh: '`dim` 不是恰好两维时，PyTorch 照常变换，Paddle 会报错。'
      en: When `dim` is not exactly two dimensions, PyTorch transforms those that it names and Paddle raises.
    if: isinstance(dim, int) or len(dim) != 2
  fft_size_minus_one:
    note:
      zh: '`s` 中的 `-1` 在 PyTorch 中表示该维取默认长度，Paddle 会报错。'
      en: In PyTorch a `-1` in `s` stands for the default length of that dimension, but Paddle raises.
    if: s is not None and -1 in s
    fix:
      arguments:
        s: transform_sizes(input, s, dim)
  fill_value_dtype:
    note:
      zh: '`value` 是 Tensor 且数据类型与输入不同时，Paddle 会报错。'
      en: When `value` is a tensor of another dtype than the input's, Paddle raises.
    if: torch.is_tensor(value)
    inputs: [mixed]
    fix: {arguments: {value: value.astype(input.dtype)}}
  first_bound_only:
    note:
      zh: 边界是含多个元素的 Tensor 时，Paddle 只使用它的第一个元素，且不报错。
      en: Given a bound with several elements, Paddle silently uses only the first.
    if: (torch.is_tensor(min) and min.numel() != 1) or (torch.is_tensor(max) and max.numel() != 1)
    fix:
      call: clamp_in_place
  flat_inverse:
    note:
      zh: 不指定 `dim` 时，PyTorch 的逆索引与输入同形状，Paddle 的却是一维的。
      en: Without `dim`, PyTorch's inverse has the shape of the input, but Paddle's is flat.
    if: dim is None and return_inverse
    fix: {call: with_shaped_inverse(callee)}
  consecutive_nan:
    note:
      zh: 第一个元素是 NaN 时，Paddle 会多出一个元素并越界写入，进程可能崩溃。
      en: Where the first element is NaN, Paddle gives one element too many and writes out of bounds, which may kill the process.
    inputs: [nan]
    unsteady:
      zh: 越界写入的后果每次不同。
      en: What a write out of bounds leads to varies between runs.
  unique_order_of_slices:
    note:
      zh: 沿第三维或更后的维度去重时，两边比较切片中各元素的顺序不同，结果的排列可能不同。
      en: Along the third dimension or a later one, the two compare a slice’s elements in different orders, so the slices may come out in another order.
    if: dim is not None and dim not in (0, 1) and dim % input.ndim > 1
  unique_of_empty:
    note:
      zh: 不指定 `dim` 时，对多维的空 Tensor，PyTorch 的结果是一维的，Paddle 的保留输入的形状。
      en: Without `dim`, an empty tensor of several dimensions gives a 1-d result in PyTorch, and keeps its shape in Paddle.
    inputs: [empty]
    if: dim is None
  fractional_length_one:
    note:
      zh: 某一维的输出长度为 1 时，PyTorch 取该维的最后一个窗口，Paddle 取第一个。可以先切出该维的最后一个窗口，再做池化。
      en: Where an output dimension has length 1, PyTorch takes the last window along it and Paddle the first. Slice out the last window of that dimension, and then pool.
    if: output_size is not None and 1 in ([output_size] if isinstance(output_size, int) else output_size)
  gradient_through_cast:
    note:
      zh: 原 Tensor 需要梯度、转换的结果又参与后续计算时，PyTorch 在此切断梯度，Paddle 却继续回传，而且不报错。
      en: When the tensor requires gradients and the result of the cast is computed with, PyTorch stops the gradient at the cast, but Paddle silently passes it on.
    inputs: [gradient]
    if: input.is_floating_point()
    fix: {arguments: {self: self.detach()}}
  group_keys_ignored:
    note:
      zh: 使用参数组时，Paddle 忽略 `'lr'` 等它不认识的键，改用全局的值，且不报错。Paddle 对应的键 `'learning_rate'` 是全局学习率的倍数，而不是学习率本身。
      en: With parameter groups, Paddle silently ignores `'lr'` and each other key that it does not know, and uses the global values. Its own key for the rate, `'learning_rate'`, is a multiple of the global rate.
    if: isinstance(params, list) and any(isinstance(group, dict) and group.keys() - {'params', 'weight_decay'} for group in params)
    signs: ["'params'", param_groups]
  integer_learning_rate:
    note:
      zh: 学习率是整数时 Paddle 报错，它只接受 `float` 或调度器。
      en: With an integer learning rate Paddle raises, as it takes only a `float` or a scheduler.
    if: isinstance(lr, int)
    fix: {arguments: {lr: float(lr)}}
  half_arithmetic_on_cpu:
    note:
      zh: 在 CPU 上，两个这种类型的 Tensor 做加减乘除或矩阵乘法时，Paddle 可能因缺少算子而报错。先转成 `float32` 再计算。
      en: On a CPU, Paddle lacks kernels for much of the arithmetic between two tensors of this dtype, and raises. Compute in `float32`.
    inputs: [half]
  hypot_overflow:
    note:
      zh: float32 输入大到 `1e20` 左右或非常小时，Paddle 会溢出为无穷大或得到 0，因为它先求平方。这类数值改用 float64 计算。
      en: For float32 inputs around `1e20`, or tiny ones, Paddle overflows to infinity or gives 0, as it squares first. Compute such values in float64.
    inputs: [large]
  hypot_infinity:
    note:
      zh: 输入含无穷大时，PyTorch 得到无穷大；Paddle 对较长的 Tensor 可能得到 NaN。
      en: Where an input is infinite, PyTorch gives infinity, while Paddle can give NaN in all but the shortest tensors.
    inputs: [infinite]
  image_batch_cropped:
    note:
      zh: 输入是一批图像（四维张量）时，Paddle 裁的是通道和行，而不是行和列。
      en: On a batch of images (a 4-D tensor), Paddle cuts the channels and rows in place of the rows and columns.
    inputs: [batched]
  image_batch_refused:
    note:
      zh: 输入是一批图像（四维张量）时，Paddle 报错。
      en: On a batch of images (a 4-D tensor), Paddle raises an error.
    inputs: [batched]
  image_boxes_by_image:
    note:
      zh: 框不是按图像的序号排好时，Paddle 会从别的图像取特征：它只知道每张图有几个框。
      en: 'Where the boxes are not in the order of their images, Paddle pools from the wrong image: it is only told how many each has.'
    if: torch.is_tensor(boxes) and bool((boxes[1:, 0] < boxes[:-1, 0]).any())
    fix: {arguments: {boxes: boxes_by_image(boxes)}, result: 'in_order_of_boxes(result, boxes)'}
  image_canvas_differs:
    note:
      zh: 对边长为奇数的张量使用 `expand=True` 时，Paddle 的画布可能差一个像素，内容随之错开半个像素。趁还是 PIL 图像时旋转。
      en: With `expand=True` on a tensor that has an odd side, Paddle's canvas can differ in size by one pixel, which shifts the picture by half a pixel. Turn the image while it is still a PIL image.
    if: expand
    inputs: [image-tensor]
  image_centre_swapped:
    note:
      zh: 对非正方形的张量给出 `center` 时，Paddle 把宽和高弄反，绕另一个点变换。
      en: With `center` on a tensor that is not square, Paddle swaps width and height, and turns about another point.
    if: center is not None
    inputs: [image-tensor]
  image_complex_boxes:
    note:
      zh: 坐标是复数时，torchvision 把它截成整数，转写后的代码不截断。
      en: torchvision cuts complex coordinates to integers, and the converted code does not.
    inputs: [complex]
  image_complex_gamma:
    note:
      zh: 输入是复数张量时，torchvision 把它当作整数图像来换算，结果与转写后的代码不同。
      en: torchvision scales a complex tensor as if it held integers, and so differs from the converted code.
    inputs: [complex]
  image_complex_padding:
    note:
      zh: 输入是复数张量且 `padding_mode` 不是常数时，torchvision 丢掉虚部，Paddle 保留。
      en: Padding a complex tensor other than with a constant, torchvision drops the imaginary part and Paddle keeps it.
    if: padding_mode != 'constant'
    inputs: [complex]
  image_contrast_range:
    note:
      zh: '`contrast` 是一个范围时，Paddle 在处理第一张图时报错。'
      en: With a range as `contrast`, Paddle raises an error at the first image.
    if: isinstance(contrast, (list, tuple))
    fix: {call: ColorJitterLikeTorch}
  image_crop_not_padded:
    note:
      zh: 区域超出张量图像的边界时，Paddle 不补零，结果比要求的小，且不报错。
      en: Where the region reaches outside a tensor image, Paddle does not pad with zeros, and silently returns a smaller one.
    inputs: [image-tensor]
  image_double_hue:
    note:
      zh: 图像是 `float64` 时，torchvision 用 `float32` 计算，两边只有约 7 位有效数字相同。
      en: On a `float64` image, torchvision computes in `float32`, so only about 7 digits agree.
    inputs: [double]
  image_double_resize:
    note:
      zh: 图像是 `float64` 时，Paddle 的插值权重只有单精度，两边只有约 7 位有效数字相同。
      en: On a `float64` image, Paddle’s interpolation weights have single precision, so only about 7 digits agree.
    inputs: [double]
  image_erase_needs_rgb:
    note:
      zh: 输入是非 RGB 的 PIL 图像时，Paddle 报错。
      en: On a PIL image that is not RGB, Paddle raises an error.
    inputs: [not-rgb]
  image_fill_by_channel:
    note:
      zh: 对张量按通道给出 `fill` 时，Paddle 报错。
      en: With a `fill` for each channel of a tensor, Paddle raises an error.
    if: isinstance(fill, (list, tuple))
    inputs: [image-tensor]
  image_fill_ignored:
    note:
      zh: 输入是 PIL 图像时，Paddle 不理会 `fill`，空出的地方总是黑色。
      en: On a PIL image, Paddle ignores `fill`, and what is uncovered is always black.
    if: fill
    inputs: [pil]
  image_fill_is_float:
    note:
      zh: 输入是 PIL 图像而 `fill` 是浮点数时，Paddle 报错。
      en: With a float as `fill` on a PIL image, Paddle raises an error.
    if: isinstance(fill, float)
    inputs: [pil]
  image_fill_is_red:
    note:
      zh: 给彩色 PIL 图像加边而 `fill` 是一个非零的数时，Paddle 只把它用在红色通道，浮点数则报错。
      en: With one number other than 0 as `fill` on a colour PIL image, Paddle puts it in the red channel alone, and raises an error on a float.
    if: isinstance(fill, (int, float)) and fill != 0
    inputs: [pil]
  image_fill_of_three:
    note:
      zh: PIL 图像不是三通道而 `fill` 是整数（包括 Paddle 默认的 0）时，Paddle 对灰度图报错，对 RGBA 图像填入不透明的颜色。
      en: With an integer `fill`, Paddle’s default 0 included, Paddle raises an error on a grey PIL image, and fills an RGBA one with an opaque colour.
    if: isinstance(fill, int)
    inputs: [not-rgb]
  image_grey_dimmed:
    note:
      zh: 对只有一个通道的张量，Paddle 仍乘上三个通道的权重，值变为原来的 0.9999 倍。
      en: On a tensor of one channel, Paddle still applies the three channels’ weights, which multiplies it by 0.9999.
    inputs: [not-rgb]
  image_grey_integers:
    note:
      zh: 对整数或布尔张量，Paddle 先把各通道的权重转成该类型：整数图像因此变成全黑，`uint8` 在 CPU 上报错。
      en: On a tensor of integers or booleans, Paddle casts the channels’ weights to that dtype. An integer image turns black, and `uint8` raises an error on a CPU.
    inputs: [integer, boolean]
  image_model_initialisation:
    note:
      zh: 从头训练时，两边初始权重的尺度不同，有的相差数倍，收敛过程可能因此不同。对比训练曲线时，请让两边从同一份权重开始。
      en: Training from scratch, the two models start from weights of different scales, some several times apart, and may converge differently. To compare training curves, start both from the same weights.
    if: weights is None
    inputs: [fresh-weights]
  image_model_keys:
    note:
      zh: torchvision 的权重不能直接传给 `set_state_dict`。请去掉 `num_batches_tracked`（如果有），转置全连接层的权重，再按顺序与 Paddle 模型 `state_dict()` 的键配对。
      en: torchvision’s weights cannot go to `set_state_dict` as they are. Drop any `num_batches_tracked`, transpose the linear layers’ weights, and pair them in order with the keys of the Paddle model’s `state_dict()`.
    inputs: [saved-or-loaded]
    usual: true
  image_model_statistics:
    note:
      zh: 在 Paddle 里训练之后再推理时，输出略有不同：它的批归一化把有偏方差记入滑动统计量，torchvision 的记无偏方差。批越小，差别越大；训练时的损失和梯度不受影响。与 torchvision 对比时，请用较大的批。
      en: 'Evaluated after training in Paddle, the model gives slightly other outputs: its batch normalisation keeps the biased variance, where torchvision’s keeps the unbiased. The gap grows as batches shrink; losses and gradients in training are not affected. Compare with torchvision on large batches.'
    inputs: [gradient]
  image_negative_padding:
    note:
      zh: 输入是 PIL 图像且 `padding_mode` 不是常数时，负的 `padding` 在 torchvision 中表示裁剪，Paddle 报错。
      en: On a PIL image, with a `padding_mode` that is not constant, a negative `padding` crops in torchvision and raises an error in Paddle.
    if: padding_mode != 'constant' and np.min(padding) < 0
    inputs: [pil]
  image_normalize_array:
    note:
      zh: '`mean` 或 `std` 是 `float64` 的 NumPy 数组时，Paddle 的结果也变成 `float64`。'
      en: With a `float64` NumPy array as `mean` or `std`, Paddle's result becomes `float64` too.
    if: isinstance(mean, np.ndarray) or isinstance(std, np.ndarray)
    inputs: [double]
    fix: {arguments: {mean: channel_floats(mean), std: channel_floats(std)}}
  image_normalize_double:
    note:
      zh: 图像是 `float64` 时，Paddle 先把 `mean` 和 `std` 舍入成 `float32`，结果只有约 7 位有效数字。
      en: On a `float64` image, Paddle rounds `mean` and `std` to `float32`, so only about 7 digits are right.
    inputs: [double]
  image_normalize_half:
    note:
      zh: 图像是半精度时，Paddle 的结果变成 `float32`。
      en: On a half-precision image, Paddle's result becomes `float32`.
    inputs: [half]
  image_normalize_integers:
    note:
      zh: '`mean` 或 `std` 全是整数时，Paddle 因类型不同而报错。'
      en: Where `mean` or `std` holds only integers, Paddle raises an error over the dtypes.
    if: isinstance(mean, (list, tuple)) and all(isinstance(n, int) for n in mean) or isinstance(std, (list, tuple)) and all(isinstance(n, int) for n in std)
    fix: {arguments: {mean: channel_floats(mean), std: channel_floats(std)}}
  image_normalize_number:
    note:
      zh: '`mean` 或 `std` 是一个数而图像不是三通道时，Paddle 把单通道图像悄悄变成三通道，对其他通道数则报错。'
      en: With a number as `mean` or `std`, Paddle silently turns an image of one channel into three, and raises an error on other counts but three.
    if: isinstance(mean, (int, float)) or isinstance(std, (int, float))
    inputs: [not-rgb]
    fix: {arguments: {mean: channel_floats(mean), std: channel_floats(std)}}
  image_not_overwritten:
    note:
      zh: '`inplace=True` 时，torchvision 把结果写回输入，Paddle 不改动输入；之后再读输入，得到的值就不同。'
      en: With `inplace=True`, torchvision writes the result into the input and Paddle does not, so code that reads the input again sees other values.
    if: inplace
    inputs: [reused]
  image_not_smoothed:
    note:
      zh: 缩小张量时，torchvision 默认做抗锯齿，Paddle 不做，像素值因此不同，且不报错。
      en: Shrinking a tensor, torchvision antialiases by default and Paddle does not, so the pixels silently differ.
    if: antialias
    inputs: [image-tensor]
  image_offset_nan:
    note:
      zh: 偏移含 NaN 时，Paddle 把那个采样点当作 0，NaN 不会出现在结果里。要发现训练发散，就直接检查偏移。
      en: Where an offset is NaN, Paddle takes that tap as 0, and the NaN never reaches the result. To notice training diverge, test the offsets themselves.
    inputs: [nan]
    unsteady:
      zh: torchvision 按 NaN 算出的下标读取内存，有时因此崩溃。
      en: torchvision reads memory at an index computed from the NaN, and sometimes crashes.
  image_other_weights:
    note:
      zh: 使用预训练权重时，Paddle 下载的是它自己发布的那一套，不保证与 torchvision 的相同。请重新评估精度，或改为加载 torchvision 的权重。
      en: Asked for pretrained weights, Paddle downloads the set that it publishes itself, which need not be torchvision's. Measure the accuracy again, or load torchvision's weights.
    if: weights is not None
  image_perspective_rounding:
    note:
      zh: 输入是 PIL 图像或整数张量时，恰好落在边界上的像素可能不同，其余的可能差一级：Paddle 的透视系数是双精度的，torchvision 的是单精度的。
      en: 'On a PIL image or a tensor of integers, pixels that fall exactly on an edge can differ, and others by one level: Paddle keeps the coefficients in double precision, and torchvision in single.'
    inputs: [pil, integer]
  image_recipe_for_tensors:
    note:
      zh: 示例的 Paddle 写法只适用于张量，输入是 PIL 图像时会报错。
      en: The example’s Paddle code is for tensors, and raises an error on a PIL image.
    inputs: [pil]
    avoided: true
  image_seed:
    note:
      zh: 要复现随机变换时，只调用 `paddle.seed` 不够：Paddle 的变换从 Python 和 NumPy 的全局生成器取随机数。请同时调用 `random.seed` 和 `np.random.seed`。
      en: "Where a run must be repeatable, `paddle.seed` is not enough: Paddle's transforms draw from Python's and NumPy's global generators. Call `random.seed` and `np.random.seed` too."
    inputs: [seeded]
  image_shift_truncated:
    note:
      zh: 给出 `translate` 时，Paddle 把位移向零取整而不是四舍五入，平均少移半个像素。
      en: With `translate`, Paddle cuts the shift towards zero where torchvision rounds it, so images move half a pixel less on average.
    if: translate is not None
    fix: {call: with_rounded_shifts(callee)}
  image_signed_integers:
    note:
      zh: 对 `uint8` 以外的整数类型，白色是该类型的最大值（如 `int16` 的 32767），不是示例里的 255。
      en: On integers other than `uint8`, white is not the example’s 255 but the dtype’s largest value, such as 32767 for `int16`.
    inputs: [integer]
    avoided: true
  image_size_in_list:
    note:
      zh: '`size` 是只有一项的列表（如 `[256]`）时，Paddle 报错。'
      en: With a list of one as `size`, such as `[256]`, Paddle raises an error.
    if: isinstance(size, (list, tuple)) and len(size) == 1
    fix: {arguments: {size: 'size[0]'}}
  image_symmetric_padding:
    note:
      zh: 对张量使用 `padding_mode='symmetric'` 时，Paddle 报错。
      en: With `padding_mode='symmetric'` on a tensor, Paddle raises an error.
    if: padding_mode == 'symmetric'
    inputs: [image-tensor]
  image_uint8:
    note:
      zh: 输入是 `uint8` 张量时，Paddle 在 CPU 上报错。
      en: On a `uint8` tensor, Paddle raises an error on a CPU.
    inputs: [integer]
  image_uint8_boxes:
    note:
      zh: 框是 `uint8` 且互不相交时，torchvision 的减法回绕，结果没有意义；转写后的代码用浮点数计算。
      en: On `uint8` boxes that do not overlap, torchvision’s subtraction wraps round and gives nonsense. The converted code computes in floats.
    if: boxes1.dtype == torch.uint8
    inputs: [integer]
  image_uint8_fixed_point:
    note:
      zh: 输入是 `uint8` 张量时，torchvision 在 CPU 上用定点数插值，Paddle 的像素可能与它相差 1。
      en: On a CPU, torchvision interpolates a `uint8` tensor in fixed point, so Paddle’s pixels can be off by 1.
    inputs: [integer]
  image_uint8_resize:
    note:
      zh: 输入是 `uint8` 张量时，Paddle 的双线性插值可能与 torchvision 相差 1，双三次插值在 CPU 上报错。
      en: On a `uint8` tensor, Paddle’s bilinear pixels can be off by 1, and bicubic raises an error on a CPU.
    inputs: [integer]
  in_place_lower_bound_integers:
    note:
      zh: 只给出下界时，Paddle 的就地形式对 int32 和 int64 Tensor 报错。
      en: With only a lower bound, Paddle’s in-place form raises on an int32 or int64 tensor.
    inputs: [integer]
    fix:
      call: clamp_in_place
  in_place_on_view_gradient:
    note:
      zh: 在切片等视图上调用时，Paddle 会改动原 Tensor 的值，却不把这一步记入它的计算图，梯度因此出错且不报错。训练时改用下标赋值。
      en: Called on a view such as a slice, Paddle changes the base tensor’s values but leaves the step out of its graph, so gradients are silently wrong. In training, assign by index.
    inputs: [view]
  in_place_widens:
    note:
      zh: '`other` 的类型更宽时，PyTorch 保持被写入 Tensor 的类型；Paddle 对浮点数会把它变宽（如 float32 变成 float64）且不报错，对整数则报错。'
      en: When `other` has the wider dtype, PyTorch keeps the dtype of the tensor it writes to, while Paddle silently widens floats, say from float32 to float64, and raises for integers.
    if: torch.is_tensor(other) and other.is_floating_point() == input.is_floating_point() and torch.result_type(input, other) != input.dtype
    inputs: [mixed]
    fix:
      arguments:
        input: promoted(input.clone(), other)
      result: paddle.assign(result.astype(input.dtype), input)
  in_place_narrower_operand:
    note:
      zh: 另一个操作数是掩码、位宽更小的整数，或是与浮点数运算的整数时，PyTorch 把它转成被写入 Tensor 的类型，Paddle 则报错。
      en: Where the other operand is a mask, a narrower integer, or an integer beside floats, PyTorch casts it to the dtype of the tensor that it writes to, but Paddle raises.
    if: torch.is_tensor(other) and not other.is_floating_point() and (input.is_floating_point() or torch.result_type(input, other) == input.dtype)
    inputs: [mixed]
    fix:
      arguments:
        other: other.astype(input.dtype)
  index_before_dim:
    note:
      zh: 按 PyTorch 的 `(dim, index)` 顺序传入位置参数时 Paddle 会报错，要把两者对调。它不像 `index_select` 和 `index_add` 那样能识别这种顺序。
      en: Given `(dim, index)` by position, in PyTorch’s order, Paddle raises; swap the two. Unlike `index_select` and `index_add`, it does not recognise that order.
    if: "'dim=' not in passed"
    avoided: true
  index_list_as_tuple:
    note:
      zh: 整个下标是一个列表，且其中含有列表、Tensor 或切片时，PyTorch 把每一项用于一个维度；Paddle 却把它整体用于第一维，结果错误，可能越界，遇到切片则报错。
      en: 'Where the whole index is a list that holds lists, tensors or slices, PyTorch applies each item to one dimension, but Paddle applies all of it to the first: the result is wrong and may lie out of bounds, and a slice raises.'
    if: isinstance(key, list) and any(not isinstance(item, int) for item in key)
    fix: {arguments: {key: tuple(key)}}
  index_uint8_mask:
    note:
      zh: 掩码的类型是 `uint8` 时，Paddle 会报错；PyTorch 把它当作布尔掩码。
      en: With a `uint8` mask Paddle raises, while PyTorch reads it as a boolean one.
    if: torch.is_tensor(key) and key.dtype == torch.uint8
    fix: {arguments: {key: key.astype('bool')}}
  init_of_data_or_slice:
    note:
      zh: 传入 `weight.data` 或切片时，Paddle 不报错，原来的参数却没有改变。
      en: Given `weight.data` or a slice, Paddle raises no error and leaves the parameter unchanged.
    inputs: [given-data, view]
    fix: {call: writing_through(callee)}
  instance_norm_affine_default:
    note:
      zh: '`affine=False`（默认）时 PyTorch 没有可学习的参数，而 Paddle 默认带缩放和平移：照抄调用，起初输出相同，训练后就不同了。要传入 `weight_attr=False` 和 `bias_attr=False`。'
      en: With `affine=False`, the default, PyTorch has no learnable parameters, but a copied call gives Paddle a scale and a shift. The outputs agree at first and part ways in training. Pass `weight_attr=False` and `bias_attr=False`.
    if: not affine
    avoided: true
  instance_norm_input_gradient:
    note:
      zh: 层有可学习的参数而输入不需要梯度时（如第一层），Paddle 在反向传播时报错。
      en: When the layer has learnable parameters and its input needs no gradient, as in a first layer, Paddle raises an error in the backward pass.
    if: affine
    inputs: [gradient]
    fix:
      call: instance_norm_class_like_torch(callee)
  infinite_scale:
    note:
      zh: '`weight` 含无穷大时，两边在不同的位置给出 NaN 和无穷大。'
      en: With an infinite `weight`, the two give NaN and infinity in different places.
    if: weight is not None
    inputs: [infinite]
  instance_norm_scale_key:
    note:
      zh: 按原来的键名加载 PyTorch 的权重时，Paddle 的 `load_state_dict` 会报错，`set_state_dict` 则只给出警告，缩放仍是 1。要先把键 `weight` 改名为 `scale`。
      en: Given PyTorch's weights under their own keys, `load_state_dict` raises, and `set_state_dict` only warns and leaves the scale at 1. Rename the key `weight` to `scale` first.
    if: affine
    inputs: [saved-or-loaded]
    usual: true
  int32_pool_indices:
    note:
      zh: '`return_indices=True` 时，Paddle 的索引是 int32，PyTorch 的是 int64，数值相同。'
      en: With `return_indices=True`, Paddle's indices are int32 and PyTorch's int64, with the same values.
    if: return_indices
    fix:
      call: with_int64_indices(callee)
  max_pool_of_nan:
    note:
      zh: 窗口中有 NaN 时，PyTorch 给出 NaN，Paddle 却可能跳过它；窗口中只有 `-inf` 时，Paddle 给出最小的有限值。
      en: Where a window holds NaN, PyTorch gives NaN, while Paddle may skip it. For a window of only `-inf`, Paddle gives the lowest finite number.
    inputs: [nan, infinite]
  integer_buffers_cast:
    note:
      zh: 模型有整数或布尔类型的缓冲区时，Paddle 把它们也转成浮点数；PyTorch 只转换本来就是浮点数的。
      en: Where the model has integer or boolean buffers, Paddle casts those to floating point too; PyTorch casts only those that are floating already.
    inputs: [integer, boolean]
  integer_cast_gradient:
    note:
      zh: 需要梯度的 Tensor 转成整数或 bool 后再参与计算时，PyTorch 在此切断梯度，Paddle 却继续回传，而且不报错。
      en: When a tensor that requires gradients is cast to integers or bool and then computed with, PyTorch stops the gradient at the cast, but Paddle silently passes it on.
    inputs: [gradient]
    fix: {result: detached_if_integer(result)}
  integer_distribution_parameter:
    note:
      zh: 参数是 Python 整数时，Paddle 会报错。
      en: Paddle rejects a Python integer as a parameter.
    fix:
      call: with_tensor_parameters(callee)
  integer_location:
    note:
      zh: '`loc` 是整数 Tensor 时，Paddle 把 `log_prob` 的参数也截断成整数，结果不同且不报错，或者直接报错。'
      en: When `loc` is an integer tensor, Paddle silently truncates the argument of `log_prob` to integers too, or raises.
    if: torch.is_tensor(loc) and not loc.is_floating_point()
    fix:
      call: with_tensor_parameters(callee)
  integer_meets_float:
    note:
      zh: 整数或布尔 Tensor 与另一种非复数类型的 Tensor 混用时，PyTorch 自动提升类型，Paddle 则报错。
      en: Where an integer or boolean tensor meets a real tensor of another dtype, Paddle raises, while PyTorch promotes.
    if: torch.is_tensor(other) and not all(t.is_floating_point() or t.is_complex() for t in (input, other))
    inputs: [mixed]
    fix:
      call: promoting(callee)
  integer_not_promoted:
    note:
      zh: PyTorch 会把整数输入转成浮点数，Paddle 则报错。
      en: PyTorch promotes integer input to float, but Paddle raises.
    inputs: [integer]
    fix: {arguments: {input: input.astype(paddle.get_default_dtype())}}
  integer_outer_product:
    note:
      zh: 整数向量与浮点向量相乘时（位置编码中很常见），PyTorch 自动提升类型，Paddle 则报错。
      en: Where an integer vector meets a floating-point one, as is common in positional encodings, PyTorch promotes and Paddle raises.
    if: not all(t.is_floating_point() or t.is_complex() for t in (input, vec2))
    inputs: [mixed]
    fix:
      call: promoting(callee)
  integer_product:
    note:
      zh: 输入是 int32 或布尔值时，PyTorch 提升到 int64 再相乘；Paddle 让 int32 保持原类型，溢出时不报错，并且不接受布尔值。
      en: On int32 or boolean input, PyTorch multiplies as int64, while Paddle keeps int32, which overflows silently, and rejects booleans.
    if: dtype is None and input.dtype != torch.int64
    inputs: [integer, boolean]
    fix: {arguments: {dtype: "'int64'"}}
  integer_scalar_tensor:
    note:
      zh: 与浮点 Tensor 比较时，`paddle.tensor(0)` 这样的 0 维整数 Tensor 也不会被提升，Paddle 同样报错。
      en: Beside a floating-point tensor, Paddle raises even for a 0-d integer tensor such as `paddle.tensor(0)`.
    if: other.ndim == 0 and not other.is_floating_point()
    inputs: [mixed]
    fix:
      call: promoting(callee)
  integer_scale_truncated:
    note:
      zh: Tensor 都是整数时，PyTorch 把小数 `value` 截断为整数，结果仍是整数；直接相乘则得到浮点数。
      en: For integer tensors, PyTorch truncates a fractional `value` and gives integers, while the plain product gives floats.
    if: isinstance(value, float)
    inputs: [integer]
    fix:
      arguments:
        value: int(value)
  integer_statistics:
    note:
      zh: 输入是整数时，Paddle 会报错，PyTorch 则返回浮点数。
      en: On integers, Paddle raises, while PyTorch returns floats.
    inputs: [integer]
  large_integer_statistics:
    note:
      zh: 超过 `2**24` 的整数转成 float32 时已经丢失末几位，两个框架的结果都不可靠，且互不相同。先转成 float64。
      en: Integers above `2**24` lose their last digits in float32, so both frameworks’ results are unreliable, and they differ. Cast to float64 first.
    if: not input.is_floating_point()
    inputs: [large]
  long_covariance:
    note:
      zh: 观测值有上百万个且均值远大于波动时，Paddle 在 float32 下求均值的误差会使结果严重失真，且不报错。
      en: With millions of float32 observations whose mean is far larger than their spread, the rounding error of Paddle’s mean silently swamps the result.
    inputs: [long]
    fix:
      call: in_float64(callee)
  integer_ranking_scores:
    note:
      zh: 任一组分数是整数而目标是浮点数时，Paddle 报错。请先把分数转成目标的类型。
      en: With integers as either set of scores and a floating-point target, Paddle raises. Cast the scores to the target's dtype first.
    if: not (input1.is_floating_point() and input2.is_floating_point()) and target.is_floating_point()
    inputs: [integer, mixed]
  integer_ranking_target:
    note:
      zh: 目标是整数（如 `torch.tensor([1, -1])`）而分数是浮点数时，Paddle 报错。
      en: With an integer target, such as `torch.tensor([1, -1])`, and floating-point scores, Paddle raises.
    if: input1.is_floating_point() and not target.is_floating_point()
    inputs: [mixed]
  integer_target:
    note:
      zh: 目标与预测值的数据类型不同时（如目标是整数），Paddle 报错。
      en: With a target of another dtype than the prediction's, such as integers, Paddle raises.
    inputs: [mixed]
  integer_tolerance:
    note:
      zh: '`rtol` 或 `atol` 是 Python 整数（如 `0`）时，Paddle 报错：它只接受浮点数。'
      en: 'Paddle raises when `rtol` or `atol` is a Python integer, such as `0`: it takes only floats.'
    if: isinstance(rtol, int) or isinstance(atol, int)
    fix:
      arguments:
        rtol: float(rtol)
        atol: float(atol)
  integer_widths:
    note:
      zh: 两个整数 Tensor 的位宽不同时（如 int64 与 int32），PyTorch 自动提升类型，Paddle 则报错。
      en: PyTorch promotes integer tensors of different widths, such as int64 and int32, but Paddle raises.
    inputs: [mixed]
    fix:
      call: promoting(callee)
  integers_one_by_one:
    note:
      zh: 逐个传入多个整数时，Paddle 把第二个整数当成 `name`，不报错却给出别的结果。把它们放进一个列表。
      en: When several integers are passed one by one, Paddle reads the second as `name`, raises nothing and gives another result. Put them in a list.
    avoided: true
  squeeze_no_dimensions:
    note:
      zh: '`dim` 是空元组或空列表时，PyTorch 不去掉任何维度，Paddle 却去掉所有长度为 1 的维度。'
      en: Given an empty tuple or list of dimensions, PyTorch removes none, but Paddle removes all those of length 1.
    if: isinstance(dim, (list, tuple)) and len(dim) == 0
  interpolation_to_length_one:
    note:
      zh: 用 `'bilinear'` 或 `'bicubic'` 且不对齐角点时，若输出的某一维长度为 1，PyTorch 取该维的中间，Paddle 取第一行或第一列。
      en: With `'bilinear'` or `'bicubic'` and unaligned corners, where an output dimension has length 1, PyTorch samples its middle and Paddle its first row or column.
    if: mode in ('bilinear', 'bicubic') and not align_corners and size is not None and 1 in ([size] if isinstance(size, int) else size)
  joined_dtypes:
    note:
      zh: 各 Tensor 的类型不同时，PyTorch 把它们提升到共同的类型，Paddle 则报错。
      en: With tensors of different dtypes, Paddle raises, while PyTorch promotes them to a common one.
    inputs: [mixed]
    fix:
      arguments:
        tensors: in_common_dtype(tensors)
  joined_empty_tensor:
    note:
      zh: 列表中既有形状为 `[0]` 的空 Tensor（循环常以它开始），又有维数更高的 Tensor 时，PyTorch 跳过前者，Paddle 则报错。
      en: When the list holds an empty tensor of shape `[0]`, which loops often start from, beside tensors of higher rank, Paddle raises where PyTorch skips it.
    if: any(t.ndim == 1 for t in tensors) and any(t.ndim > 1 for t in tensors)
    inputs: [empty]
    fix:
      arguments:
        tensors: without_empty_vectors(tensors)
    markdown: true
  keepdims_spelling:
    note:
      zh: 用 NumPy 的写法 `keepdims=` 传参时，Paddle 会报错；请改为 `keepdim=`。
      en: Given NumPy's spelling `keepdims=`, which PyTorch accepts, Paddle raises; write `keepdim=`.
    if: "'keepdims' in passed"
    avoided: true
  kl_div_target_gradient:
    note:
      zh: 目标需要梯度时（如来自另一个可训练的网络），Paddle 不对它求导，也不报错。
      en: Where the target needs a gradient, as when another trainable network gives it, Paddle silently does not differentiate by it.
    inputs: [gradient]
  lazy_instance_norm_statistics:
    note:
      zh: '`track_running_stats=True`（这个层的默认值）时，PyTorch 推理时使用滑动统计量，Paddle 总是用样本自己的，所以 `eval()` 之后结果不同。'
      en: "With `track_running_stats=True`, this layer's default, results differ after `eval()`: PyTorch uses running statistics there, and Paddle always the sample's own."
    if: track_running_stats
  ldexp_half:
    note:
      zh: float16 输入在 PyTorch 中保持类型，在 Paddle 中变成 float32。
      en: A float16 input keeps its dtype in PyTorch and becomes float32 in Paddle.
    if: not other.is_floating_point() or other.dtype == input.dtype
    inputs: [half]
    fix:
      result: result.astype(input.dtype)
  ldexp_complex:
    note:
      zh: 输入是复数时，Paddle 丢弃虚部并返回实数，且不报错。
      en: For complex input, Paddle silently drops the imaginary parts and returns real numbers.
    inputs: [complex]
  lerp_half:
    note:
      zh: 在 CPU 上，Paddle 没有 bfloat16 和 float16 的 kernel，会报错，尽管文档列出了这两种类型。
      en: On bfloat16 or float16, Paddle raises on a CPU, where it has no kernel though its manual lists both.
    inputs: [half]
    fix:
      call: lerp_by_formula
  lerp_infinity:
    note:
      zh: 端点是无穷大时，两边的公式不同，一边得到无穷大的位置，另一边可能得到 NaN。
      en: 'Where an end point is infinite, the two formulas part: one can give NaN where the other gives infinity.'
    inputs: [infinite]
  lerp_integer_weight:
    note:
      zh: '`weight` 是 Python 整数（如 `1`）时，Paddle 报错。'
      en: When `weight` is a Python integer, such as `1`, Paddle raises.
    if: isinstance(weight, int)
    fix:
      arguments:
        weight: float(weight)
  linear_initialisation:
    note:
      zh: 从头训练且输入、输出不等宽时，Paddle 按输出的宽度缩放初始权重，PyTorch 按输入的宽度：1024 → 4 的层取值在 ±0.5 而不是 ±0.031 之内。
      en: Training from scratch with unequal widths, Paddle scales the first weights by the output's width and PyTorch by the input's, so a 1024 → 4 layer draws from ±0.5 instead of ±0.031.
    inputs: [fresh-weights]
  list_as_index:
    note:
      zh: 把结果直接用作下标时，Paddle 返回的列表会被当作第 0 维的一个下标数组，而不是每维一个。
      en: Used directly as an index, the list that Paddle returns counts as one index array for dimension 0 instead of one for each dimension.
    inputs: [used-as-index]
    fix: {result: tuple(result)}
  log_softmax_floor:
    note:
      zh: 比最大值低 64 以上的分数，Paddle 都按低 64 计算，连用作掩码的 `-inf` 也变成约 -64。束搜索的得分和很大的损失会因此改变。
      en: Paddle treats any score more than 64 below the maximum as exactly 64 below, so even a masking `-inf` becomes about -64. That changes beam-search scores and large losses.
    inputs: [large, infinite]
    markdown: true
  log_softmax_quadratic_time:
    note:
      zh: 在 CPU 上，Paddle 的耗时随该维长度的平方增长：长度 4 万时已需一秒左右，上百万时几乎无法完成。
      en: 'On a CPU, Paddle’s time grows with the square of the dimension’s length: about a second at 40,000, and practically endless at millions.'
    inputs: [long]
  logaddexp_same_infinity:
    note:
      zh: 两边是同号的无穷大时（如表示零概率的 `-inf`），PyTorch 返回该值，Paddle 返回 NaN。
      en: Where both sides are the same infinity, such as `-inf` for zero probability, PyTorch returns it and Paddle returns NaN.
    inputs: [infinite]
    fix:
      result: paddle.where(input.isinf() & (input == other), input, result)
  logical_dtypes:
    note:
      zh: 两个 Tensor 的类型不同时（如 bool 与整数），Paddle 报错。
      en: Paddle raises when the dtypes differ, say bool and integer.
    inputs: [mixed]
    fix:
      arguments:
        input: input.astype('bool')
        other: other.astype('bool')
  logit_crossed_bounds:
    note:
      zh: '`eps` 大于 0.5 时，截断的下界高于上界，两个框架取的界不同，结果可能符号相反。应让 `eps` 远小于 0.5。'
      en: With `eps` above 0.5 the lower bound of the clamp is above the upper. The frameworks pick different ones, so the sign may be opposite. Keep `eps` well below 0.5.
    if: eps is not None and eps > 0.5
  logit_zero_eps:
    note:
      zh: '`eps=0` 在 PyTorch 中会把输入截断到 0 和 1 之间，在 Paddle 中则等同于不截断，越界的输入得到 NaN。'
      en: With `eps=0` PyTorch clamps the input to between 0 and 1, but Paddle takes it as no clamp, so input out of range gives NaN.
    if: eps == 0
  loss_ranks_differ:
    note:
      zh: 预测值与目标的形状不同时，Paddle 不做广播而是报错。
      en: Where the prediction and the target differ in shape, Paddle raises an error and does not broadcast.
  lower_gamma_underflow:
    note:
      zh: 真实结果很小（如 1e-10）时，Paddle 在 float32 下给出 0，因为它是用 1 减去上不完全伽马函数得到的。要取对数时先转成 float64。
      en: Where the true result is tiny, such as 1e-10, Paddle gives 0 in float32, as it computes 1 minus the upper function. Cast to float64 before taking a logarithm.
    inputs: [boundary]
  gamma_outside_domain:
    note:
      zh: 第一个参数不是正数，或任一参数是无穷大时，两边的结果可能不同：0、1 或 NaN。
      en: Where the first argument is not positive, or either is infinite, the two may give different results among 0, 1 and NaN.
    if: ((input <= 0) | input.isinf() | other.isinf()).any()
  lp_pool_incomplete_window:
    note:
      zh: '`ceil_mode=True` 时，PyTorch 把末尾不完整窗口的和按完整窗口的大小放大，Paddle 不放大，边缘的值因此不同。'
      en: With `ceil_mode=True`, PyTorch scales the sum of an incomplete last window up to a full window's size and Paddle does not, so values at the edge differ.
    if: ceil_mode
  lp_pool_infinite_norm:
    note:
      zh: '`norm_type` 为无穷大时，PyTorch 先取绝对值，Paddle 却保留符号。'
      en: With an infinite `norm_type`, PyTorch pools the absolute values, while Paddle keeps the signs.
    if: math.isinf(norm_type)
  lp_pool_zero_window:
    note:
      zh: '`norm_type` 大于 1 且窗口内全为零时（在 ReLU 之后很常见），直接开方的梯度在 Paddle 中是 NaN，PyTorch 的是 0。'
      en: With a `norm_type` above 1 and a window of zeros, as is common after a ReLU, the gradient of a plain root is NaN in Paddle, where PyTorch’s is 0.
    if: norm_type > 1
    inputs: [gradient]
  lp_pool_double:
    note:
      zh: 输入为 float64 时，Paddle 的结果只有 float32 的精度。
      en: With float64 input, Paddle's result is only as precise as float32.
    inputs: [double]
  master_grad_elsewhere:
    note:
      zh: 在 CPU 的动态图下，`paddle.amp.decorate` 原样返回模型，权重不会降低精度，`master_grad` 也不起作用。需要低精度权重时改用 PIR 静态图。
      en: 'In dynamic mode on a CPU, `paddle.amp.decorate` does not give low-precision weights with float32 gradients: it returns the model unchanged, `master_grad` does nothing, and both stay float32. Use a PIR static graph if you need them.'
  median_namesake:
    note:
      zh: 若仍要使用 Paddle 的同名方法，请传入 `mode='min'`，否则元素个数为偶数时结果不同且不报错；这时指定 `axis` 得到的是普通元组，没有 `.values` 和 `.indices`。
      en: To use Paddle's method of this name all the same, pass `mode='min'`, or an even count silently gives another value. With `axis` it then returns a plain tuple, without `.values` and `.indices`.
  min_above_max:
    note:
      zh: '`min` 大于 `max` 时，PyTorch 把所有元素设为 `max`，Paddle 则报错。'
      en: When `min` exceeds `max`, PyTorch sets every element to `max`; Paddle raises.
    if: min is not None and max is not None and min > max
    fix:
      call: clamp_between
  gradient_at_bound:
    note:
      zh: 元素恰好等于数值边界时，它在 PyTorch 中的梯度是 0，Paddle 则照常回传梯度。
      en: Where an element equals a bound given as a number, its gradient is 0 in PyTorch, while Paddle passes the gradient on.
    inputs: [boundary]
    fix:
      call: clamp_between
  mod_takes_divisor_sign:
    note:
      zh: 不能用 Paddle 的 `mod` 或 `remainder` 代替：它们的余数与除数同号，两数异号时结果不同且不报错。
      en: "Paddle's `mod` and `remainder` are no substitute: they take the sign of the divisor, and silently give other values when the signs differ."
  momentum_complement:
    note:
      zh: 自己指定 `momentum` 时不能照抄：两边互补，PyTorch 的 0.1 是 Paddle 的 0.9。照抄不会报错，训练时的输出也不变，但滑动统计量不同，到推理时才显现。要传入 `1 - momentum`。
      en: 'A `momentum` of your own must not be copied, as the two are complements: PyTorch''s 0.1 is Paddle''s 0.9. Copying raises no error and leaves training outputs alone, but the running statistics differ, which only shows at inference. Pass `1 - momentum`.'
    if: "'momentum' in passed and momentum not in (None, 0.5)"
  nan_to_num_half:
    note:
      zh: Paddle 只接受 float32 和 float64。请先把半精度转成 float32，并显式给出 `posinf` 和 `neginf`，否则转回去时又会溢出；整数不必调用它。
      en: Paddle takes only float32 and float64. Cast half precision first and give `posinf` and `neginf`, or the cast back overflows again. Integers need no call.
    inputs: [half, integer, boolean]
  narrow_to_end_gradient:
    note:
      zh: '`start` 为负且一直取到末尾时，PyTorch 的反向传播有误：`length` 为 1 时梯度全为 0，更长时报错。Paddle 的梯度是正确的，无需改动，但训练结果会不同。'
      en: 'With a negative `start` and a piece that reaches the end, PyTorch’s backward pass is at fault: the gradient is all zeros for a `length` of 1, and a longer one raises. Paddle’s gradient is right and needs no change, but training differs.'
    if: start < 0 and start + length == 0
    inputs: [gradient]
  nearest_3d_input:
    note:
      zh: 最近邻插值的输入是三维时，Paddle 会报错。
      en: With 3-D input in nearest-neighbour mode Paddle raises an error.
  nearest_exact_mode:
    note:
      zh: "`mode='nearest-exact'` 时，Paddle 会报错。"
      en: With `mode='nearest-exact'` Paddle raises an error.
    if: mode == 'nearest-exact'
  missing_interpolation_modes:
    note:
      zh: Paddle 没有 `'inter-area'` 和 `'lanczos'` 这两种模式，会报错。
      en: Paddle has no `'inter-area'` or `'lanczos'` mode, and raises an error.
    if: mode in ('inter-area', 'lanczos')
  interpolation_of_doubles:
    note:
      zh: 输入为 float64 时，Paddle 的插值结果可能只有 float32 的精度。
      en: With float64 input, Paddle's interpolated values may be only as precise as float32.
    inputs: [double]
  interpolation_of_infinity:
    note:
      zh: 输入含无穷大时，两边在不同的位置给出 NaN 和无穷大。
      en: With infinite input, the two give NaN and infinity in different places.
    if: mode in ('linear', 'bilinear', 'trilinear', 'bicubic')
    inputs: [infinite]
  interpolation_of_bytes:
    note:
      zh: 对 uint8 图像插值时，PyTorch 四舍五入，Paddle 直接截断，像素值可能小 1。
      en: When a uint8 image is interpolated, PyTorch rounds and Paddle truncates, so pixels may be lower by 1.
    inputs: [integer]
  no_bool_or_half_kernel:
    note:
      zh: 在 CPU 上，Paddle 的这个运算不支持 bool 和 float16，会报错。
      en: On a CPU, Paddle has no kernel of this operation for bool or float16, and raises.
    inputs: [boolean, half]
    fix: {call: in_32_bits(callee)}
  no_bound_gradient:
    note:
      zh: 边界是需要梯度的 Tensor 时，Paddle 不向它回传梯度，也不报错。
      en: When a bound is a tensor that needs a gradient, Paddle silently passes it none.
    if: (torch.is_tensor(min) and min.requires_grad) or (torch.is_tensor(max) and max.requires_grad)
    inputs: [gradient]
    fix:
      call: clamp_between
  no_broadcast_wrong_values:
    note:
      zh: Paddle 不做广播：两个输入的形状不同时，可能不报错就给出错误的结果。
      en: 'Paddle does not broadcast: for inputs of different shapes it can give a wrong result with no error.'
    if: input.shape != other.shape
    fix: {call: with_broadcast_pair(callee)}
  no_complex_kernel:
    note:
      zh: Paddle 在 CPU 上不支持复数输入。
      en: Paddle has no complex kernel for this on a CPU.
    inputs: [complex]
  singular_matrix_raises:
    note:
      zh: 矩阵奇异时 Paddle 报错，PyTorch 则默认只在 `info` 中报告。
      en: On a singular matrix Paddle raises, while PyTorch by default only reports it in `info`.
    if: not check_errors
    inputs: [tied, boundary]
  singular_factors_differ:
    note:
      zh: 矩阵不满秩时，结果取决于舍入误差，两个框架可能不同。
      en: For a rank-deficient matrix the result depends on rounding error, and may differ between the frameworks.
    inputs: [tied, complex]
  other_pivots:
    note:
      zh: 复数矩阵的几个候选主元大小几乎相等，或矩阵不满秩时，两个框架可能选出不同的主元，各因子随之不同。请比较重构出的矩阵。
      en: When a complex matrix has nearly equal candidates for a pivot, or is rank-deficient, the frameworks may choose different pivots, and so other factors. Compare the reconstructed matrix.
    inputs: [complex]
  singular_factor:
    note:
      zh: 因子的对角线上有 0 时方程组没有唯一解；PyTorch 给出 NaN 的位置，Paddle 可能给出无穷大或 0。
      en: With a zero on the factor’s diagonal there is no unique solution, and Paddle may give infinities or 0 where PyTorch gives NaN.
    inputs: [boundary]
  empty_vector_sides:
    note:
      zh: 一批 0×0 的矩阵配一批空向量时，Paddle 的结果多一维。
      en: For a batch of 0×0 matrices and a batch of empty vectors, Paddle’s result has a dimension more.
    inputs: [empty]
  no_fill_value_gradient:
    note:
      zh: '`value` 是需要梯度的 Tensor 时，Paddle 给它的梯度是 0，也不报错。'
      en: When `value` is a tensor that needs a gradient, Paddle gives it 0, and raises no error.
    if: torch.is_tensor(value) and value.requires_grad
    inputs: [gradient]
    fix: {call: masked_fill_by_where}
  no_lerp_weight_gradient:
    note:
      zh: '`weight` 是需要梯度的 Tensor（如可学习的门控）时，Paddle 不向它回传梯度，也不报错。'
      en: When `weight` is a tensor that needs a gradient, such as a learnt gate, Paddle passes none to it, and raises no error.
    if: torch.is_tensor(weight)
    inputs: [gradient]
    fix:
      call: lerp_by_formula
  no_quantile_level_gradient:
    note:
      zh: '`q` 是需要梯度的 Tensor 时，Paddle 不向它回传梯度。先排序，再自己在相邻两个值之间插值。'
      en: When `q` is a tensor that needs a gradient, Paddle passes none to it. Sort, and interpolate between the two neighbours yourself.
    if: torch.is_tensor(q)
    inputs: [gradient]
  no_stddev_or_mode:
    note:
      zh: Paddle 的这个分布没有实现 `stddev` 和 `mode`。标准差可写成 `variance.sqrt()`。
      en: Paddle's class does not implement `stddev` or `mode`. The deviation is `variance.sqrt()`.
    inputs: [member-read]
    members: [stddev, mode]
  norm_without_order:
    note:
      zh: 给出两个维度而不指定阶数时，PyTorch 求 Frobenius 范数，Paddle 求的却是最大奇异值，且不报错；要写上 `p='fro'`。
      en: With two dimensions and no order, Paddle silently gives the largest singular value, where PyTorch gives the Frobenius norm; write `p='fro'`.
    if: "'p' not in passed and isinstance(dim, (list, tuple)) and len(dim) == 2"
    avoided: true
  norm_with_order_none:
    note:
      zh: 阶数显式地写成 `None` 且有两个维度时，PyTorch 求 Frobenius 范数，Paddle 却求最大奇异值，不报错。
      en: With an explicit order of `None` and two dimensions, Paddle silently gives the largest singular value, where PyTorch gives the Frobenius norm.
    fix:
      arguments:
        p: "'fro'"
  norm_over_one_listed_dim:
    note:
      zh: "`dim` 是只有一个元素的元组时，Paddle 不接受 `p='fro'`，会报错。"
      en: With a tuple of one dimension as `dim`, Paddle raises on `p='fro'`.
    fix:
      arguments:
        p: '2'
  extreme_norm_skips_nan:
    note:
      zh: 阶数是 `inf` 或 `-inf` 时，Paddle 可能跳过 NaN，返回其余元素的范数，PyTorch 则返回 NaN。要发现 NaN，请用 `isnan`。
      en: With an order of `inf` or `-inf`, Paddle may pass over a NaN and give the norm of the rest, where PyTorch gives NaN. To detect one, use `isnan`.
    inputs: [nan]
  norm_of_scalar_along_dim:
    note:
      zh: 输入是 0 维 Tensor 且给出了 `dim` 时，Paddle 多半返回 0，且不报错，有时则使进程崩溃。
      en: Given a 0-d tensor and a `dim`, Paddle mostly returns 0 with no error, and sometimes kills the process.
    if: dim is not None
    inputs: [0-d]
    unsteady:
      zh: 结果取决于 Paddle 越界读到的内存。
      en: The result depends on memory that Paddle reads out of bounds.
    fix:
      arguments:
        dim: dim if input.ndim else None
  number_divisor:
    note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x / 2`；带 `rounding_mode` 时，先把除数转成 Tensor。
      en: 'Paddle raises on a Python number. Use the operator: `x / 2`. With a `rounding_mode`, make the divisor a tensor instead.'
    if: not torch.is_tensor(other)
    avoided: true
  boolean_quotient:
    note:
      zh: 布尔 Tensor 除以另一个布尔 Tensor 或 `True` 时，PyTorch 得到浮点数；Paddle 得到布尔值，除数含 `False` 时还会报错。
      en: Where a boolean tensor is divided by another or by `True`, Paddle gives booleans, or raises if the divisor holds `False`, while PyTorch gives floats.
    if: input.dtype == torch.bool and (isinstance(other, bool) or (torch.is_tensor(other) and other.dtype == torch.bool))
    inputs: [boolean]
    fix:
      arguments:
        input: promoted(input, 1.0)
        other: promoted(other, 1.0)
  number_in_bitwise:
    note:
      zh: '`other` 是 Python 数值时 Paddle 会报错，`&`、`|`、`^` 运算符也一样。先把它转成与 `x` 类型相同的 Tensor。'
      en: When `other` is a Python number, Paddle raises, and so do its `&`, `|` and `^` operators. Make it a tensor of the dtype of `x` first.
    if: not torch.is_tensor(other)
    avoided: true
  mask_with_integer:
    note:
      zh: 布尔 Tensor 与 Python 整数运算时，PyTorch 的结果是 int64；在 Paddle 中这个整数被转成布尔值，类型和数值都会不同，且不报错。
      en: With a boolean tensor and a Python integer, PyTorch gives int64, while Paddle makes the integer a boolean, which silently changes the dtype and the values.
    if: isinstance(other, int) and not isinstance(other, bool)
    inputs: [boolean]
    fix:
      arguments:
        input: input.astype('int64')
  number_in_comparison_in_place:
    note:
      zh: '`other` 是 Python 数值时，Paddle 的原地比较会报错。改用比较运算符，再把结果写回。'
      en: When `other` is a Python number, Paddle’s in-place comparison raises. Compare with the operator and write the result back.
    if: not torch.is_tensor(other)
    avoided: true
  number_in_ge:
    note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x >= 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x >= 2`.'
    if: not torch.is_tensor(other)
    avoided: true
  number_in_gt:
    note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x > 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x > 2`.'
    if: not torch.is_tensor(other)
    avoided: true
  number_in_le:
    note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x <= 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x <= 2`.'
    if: not torch.is_tensor(other)
    avoided: true
  number_in_lt:
    note:
      zh: 传入 Python 数值时 Paddle 会报错，改用运算符，写成 `x < 2`。
      en: 'Paddle raises on a Python number. Use the operator: `x < 2`.'
    if: not torch.is_tensor(other)
    avoided: true
  number_in_shift:
    note:
      zh: 移位的位数是 Python 数值时 Paddle 会报错，改用运算符 `<<` 或 `>>`。
      en: When the shift is a Python number, Paddle raises. Use the operator, `<<` or `>>`.
    if: not torch.is_tensor(other)
    avoided: true
  number_operand_in_place:
    note:
      zh: Paddle 的同名方法只接受 Tensor，传入 Python 数值会报错。
      en: Paddle’s method of this name takes only a tensor, and raises on a Python number.
    if: not torch.is_tensor(other)
    avoided: true
  numpy_generator_samples:
    note:
      zh: 只调用 `paddle.seed` 时，采样顺序不可复现，因为 Paddle 用的是 NumPy 的全局随机数生成器。请同时调用 `numpy.random.seed`。
      en: With `paddle.seed` alone the order is not reproducible, because Paddle samples with NumPy's global generator. Call `numpy.random.seed` too.
    inputs: [seeded]
  numpy_integer_dimension:
    note:
      zh: 按位置传入的任一维度是 NumPy 整数时，Paddle 认不出这种用法：可能不报错而不做交换或给出错误的形状，也可能报错。
      en: Given a NumPy integer by position for either dimension, Paddle may silently skip the swap or give a wrong shape, or may raise.
  numpy_float_truncated:
    note:
      zh: 整数 Tensor 与 `np.float32` 标量运算时，Paddle 先把这个标量截断成整数，且不报错。`np.float64` 不受影响。
      en: Where an integer tensor meets an `np.float32` scalar, Paddle silently cuts the scalar down to an integer first. `np.float64` is not affected.
    if: isinstance(other, np.floating) and not isinstance(other, float) and not input.is_floating_point()
    inputs: [numpy-scalar]
    fix: {arguments: {other: float(other)}}
  numpy_memory_not_shared:
    note:
      zh: 之后原地修改 NumPy 数组或得到的 Tensor 时，另一方在 Paddle 中不会跟着变：PyTorch 与数组共享内存，Paddle 却总是复制。
      en: If the NumPy array or the tensor is later changed in place, the other does not follow in Paddle, which copies the array where PyTorch shares its memory.
    inputs: [changed-in-place]
  one_bound_float32_limit:
    note:
      zh: 只给出一个边界时，Paddle 把 float32 的极值当作另一个边界，无穷大和更大的 float64 值会被截断。
      en: With one bound given, Paddle takes the float32 limit as the other, which cuts off infinities and larger float64 values.
    inputs: [infinite, large]
    fix:
      call: clamp_in_place
  one_bound_infinity:
    note:
      zh: 只给出一个边界时，Paddle 把该类型的有限极值当作另一个边界，无穷大因此变成有限值。
      en: With one bound given, Paddle takes the finite limit of the dtype as the other, so an infinity becomes finite.
    inputs: [infinite]
    fix:
      call: clamp_between
  one_element_quantile:
    note:
      zh: '`q` 是只有一个元素的一维 Tensor 时，PyTorch 的结果保留长度为 1 的首维，Paddle 的没有。'
      en: When `q` is a 1-D tensor of one element, PyTorch keeps a leading dimension of length 1 and Paddle does not.
    if: torch.is_tensor(q) and q.shape == (1,)
    fix: {result: result.unsqueeze(0)}
  quantile_of_infinity:
    note:
      zh: 在无穷大和有限值之间插值时，一边可能得到无穷大，另一边得到 NaN。
      en: Interpolating between an infinity and a finite value may give the infinity in one framework and NaN in the other.
    inputs: [infinite]
  one_factor_gradient_crash:
    note:
      zh: 只用到 Q 和 R 中的一个时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。把另一个乘以 0 加进结果即可避开。
      en: When only one of Q and R is used, Paddle’s backward pass on a CPU kills the process with a segmentation fault. Add the other, times 0, to the result.
    inputs: [gradient]
  one_input_gradient_crash:
    note:
      zh: 两个输入中只有一个需要梯度时，Paddle 在 CPU 上的反向传播会使进程崩溃（段错误）。
      en: When only one of the two inputs needs a gradient, Paddle’s backward pass on a CPU kills the process with a segmentation fault.
    inputs: [gradient]
    fix:
      call: with_all_gradients(callee)
  one_random_offset:
    note:
      zh: 随机选择窗口时，Paddle 整次调用只用一个随机数，所有通道共用同样的窗口；PyTorch 为每个样本、通道和空间维度各抽一个。需要各自独立时，请逐个样本、逐个通道调用。
      en: Where the windows are random, Paddle uses one random number for the whole call, so all channels share their windows; PyTorch draws one for each sample, channel and spatial dimension. For independent windows, call it on each sample and channel.
    if: _random_samples is None
  only_4d_input:
    note:
      zh: 输入不是四维时，Paddle 会报错。
      en: With input that is not 4-D, Paddle raises an error.
  pixel_unshuffle_of_empty:
    note:
      zh: 输入为空时，PyTorch 保持原来的形状，Paddle 给出重排之后的形状。
      en: With empty input PyTorch keeps the shape as it is, while Paddle gives the rearranged one.
    inputs: [empty]
  operator_bits_mask:
    note:
      zh: 布尔掩码与整数做位运算时，PyTorch 把掩码当作 0 和 1，Paddle 则报错。
      en: Where a boolean mask meets integers, Paddle raises, while PyTorch reads the mask as zeros and ones.
    if: input.dtype != other.dtype if torch.is_tensor(other) else not isinstance(other, bool)
    inputs: [boolean]
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
  operator_bits_mixed:
    note:
      zh: 两个 Tensor 的类型不同时，即使其中一个是 0 维的，Paddle 的位运算符也会报错；PyTorch 则自动提升类型。
      en: Where the two tensors differ in dtype, Paddle’s bitwise operators raise, even if one is 0-d, while PyTorch promotes.
    if: torch.is_tensor(other)
    inputs: [mixed]
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
  operator_bits_number:
    note:
      zh: 右操作数是 Python 整数或布尔值时，Paddle 报错：它只接受 Tensor。
      en: 'With a Python integer or boolean on the right, Paddle raises: it takes only a tensor there.'
    if: isinstance(other, int)
    fix:
      arguments:
        other: promoted(other, input)
  operator_mixed_dtypes:
    note:
      zh: 整数或布尔 Tensor 与另一种非复数类型的 Tensor 运算时，PyTorch 自动提升类型，Paddle 则抛出 `TypeError`。Python 数值和 0 维 Tensor 不受影响。
      en: Where an integer or boolean tensor meets a real tensor of another dtype, Paddle raises `TypeError`, while PyTorch promotes. Python numbers and 0-d tensors are not affected.
    if: torch.is_tensor(other) and not all(t.is_floating_point() or t.is_complex() for t in (input, other))
    inputs: [mixed]
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
  operator_needs_0d:
    note:
      zh: Tensor 只有一个元素但不是 0 维时（如形状为 `[1]`），Paddle 在 NumPy 2.4 下抛出 `TypeError`。
      en: Where the tensor has one element but is not 0-d, as with shape `[1]`, Paddle raises `TypeError` under NumPy 2.4.
    if: self.ndim > 0
    fix:
      arguments:
        input: input.item()
  integer_power_overflow:
    note:
      zh: 两个整数 Tensor 求幂时，Paddle 会舍入超过 `2 ** 53` 的结果，溢出时给出该类型的最小值，且不报错；PyTorch 的结果是精确的，溢出时回绕。
      en: For two integer tensors, Paddle silently rounds a power above `2 ** 53`, and gives the dtype’s minimum on overflow. PyTorch is exact, and wraps around.
    if: torch.is_tensor(exponent) and not input.is_floating_point() and not exponent.is_floating_point()
    inputs: [large]
  floor_division_of_0d:
    note:
      zh: 0 维 Tensor 与 Python 数值做 `//` 时，Paddle 的结果形状是 `[1]`，PyTorch 的结果仍是 0 维。
      en: With a 0-d tensor and a Python number, `//` gives shape `[1]` in Paddle, and a 0-d tensor in PyTorch.
    if: not torch.is_tensor(other)
    inputs: [0-d]
    fix:
      arguments:
        other: promoted(other, input)
  operator_rebinds:
    note:
      zh: 左侧是视图、循环取出的一行或别处也在使用的 Tensor 时，Paddle 只把名字绑定到新 Tensor，原数据不变，也不报错。左侧是按列表或 Tensor 从视图中取出的元素时，则可能写错位置或崩溃。改为通过原 Tensor 的下标赋值，如 `x[0] += 1`；不需要梯度时也可以用 `copy_`。
      en: 'Where the left side is a view, a row from a loop or a tensor that is also held elsewhere, Paddle only binds the name to a new tensor: the original stays as it was, with no error. Where it gathers from a view by a list or tensor, Paddle may instead write to the wrong places or crash. Assign through an index of the original, as in `x[0] += 1`, or use `copy_` where no gradient is needed.'
    inputs: [view]
  operator_widens_in_place:
    note:
      zh: 右侧 Tensor 的类型更宽时，PyTorch 保持左侧的类型；Paddle 对浮点数会改用更宽的类型且不报错，对整数则报错。应先算出结果，再转回左侧的类型。
      en: Where the tensor on the right has the wider dtype, PyTorch keeps the left side’s, while Paddle silently widens floats, and raises for integers. Compute the result first, then cast it back.
    if: torch.is_tensor(other) and other.is_floating_point() == input.is_floating_point() and torch.result_type(input, other) != input.dtype
    inputs: [half, double, mixed]
  operator_with_mask:
    note:
      zh: 布尔掩码与数值 Tensor 运算时，PyTorch 把掩码当作 0 和 1，Paddle 则抛出 `TypeError`。
      en: Where a boolean mask meets a tensor of numbers, Paddle raises `TypeError`, while PyTorch reads the mask as zeros and ones.
    if: torch.is_tensor(other) and input.dtype != other.dtype
    inputs: [boolean]
    fix:
      arguments:
        input: promoted(input, other)
        other: promoted(other, input)
  other_random_numbers:
    note:
      zh: 两个框架的随机数算法不同，种子相同也得不到相同的数。对齐精度时，用 NumPy 生成数据再分别载入。
      en: The frameworks use different random algorithms, so one seed does not give the same numbers. To compare results, draw the data with NumPy and load it into both.
  out_left_unwritten:
    note:
      zh: Paddle 虽有 `out` 参数，在动态图中却不向它写入，也不报错；要用 `paddle.assign` 写入。
      en: Paddle has an `out` parameter, but in dynamic mode it silently leaves it unwritten. Use `paddle.assign`.
    if: out is not None
    avoided: true
  output_size_spatial_only:
    note:
      zh: 调用层时若传入带批量维和通道维的 `output_size`，Paddle 报错：它只接受空间维度。
      en: 'Where the layer is called with an `output_size` that includes the batch and channel dimensions, Paddle raises an error: it takes only the spatial ones.'
    if: stride != 1
    inputs: [called-with-options]
    signs: [output_size]
  output_padding_beyond_stride:
    note:
      zh: '`output_padding` 不小于 `stride` 时，只要它小于 `dilation`，PyTorch 仍然接受，Paddle 会报错。'
      en: PyTorch takes an `output_padding` as large as `stride` or larger, if it is below `dilation`, while Paddle raises an error.
    if: output_padding != 0 and dilation != 1 and np.any(np.greater_equal(output_padding, stride))
  overwritten_gradient:
    note:
      zh: 被覆盖的 Tensor 在计算图中时，PyTorch 不再向它原来的值回传梯度，Paddle 却照样回传。把结果放进新的 Tensor。
      en: When the overwritten tensor is part of a graph, PyTorch sends no gradient back to its old values, but Paddle still does. Put the result in a new tensor.
    inputs: [gradient]
  padding_counted_by_default:
    note:
      zh: 有 `padding` 时，PyTorch 默认把补上的零计入分母，Paddle 默认不计入，照抄调用会改变边缘的值，且不报错。
      en: With `padding`, PyTorch by default counts the added zeros in the divisor and Paddle does not, so a copied call silently changes the values at the edges.
    if: padding != 0 and count_include_pad
    avoided: true
  padding_mode_integer_padding:
    note:
      zh: "`padding_mode` 不是 `'zeros'` 时，Paddle 只接受整数的 `padding`，元组和 `'same'` 都会报错。"
      en: With a `padding_mode` other than `'zeros'`, Paddle only takes an integer `padding`, and rejects tuples and `'same'`.
    if: padding_mode != 'zeros' and not isinstance(padding, int)
    fix:
      call: with_any_padding(callee)
  padding_of_every_dimension:
    note:
      zh: '`padding` 覆盖输入的全部维度时，Paddle 从第一维排起，与 PyTorch 相反，补错了边也不报错。'
      en: When `padding` covers every dimension of the input, Paddle reads it from the first dimension on, the reverse of PyTorch, and pads the wrong sides without an error.
    if: not isinstance(padding, int) and len(padding) == 2 * forward[0].ndim
    inputs: [unbatched]
    fix:
      call: padding_class_like_torch(callee)
  pieces_are_copies:
    note:
      zh: PyTorch 切出的各块是原 Tensor 的视图，Paddle 的是副本，就地修改某一块不会改动原 Tensor。需要写回时改用切片，如 `x[:, :2]`。
      en: PyTorch's pieces are views of the input, but Paddle's are copies, so changing one in place leaves the input as it was. Use a slice such as `x[:, :2]` to write through.
    inputs: [changed-in-place]
  split_of_empty:
    note:
      zh: 该维的长度为 0 时，PyTorch 返回一个空块，Paddle 一块也不返回，之后的 `cat` 就没有输入。
      en: When the dimension has length 0, PyTorch returns one empty piece and Paddle none, which leaves a later `cat` with no input.
    inputs: [empty]
    if: isinstance(split_size, int) and input.shape[dim] == 0
    fix: {result: 'result or (input,)'}
  plain_tuple_result:
    note:
      zh: 按名字读取结果的字段时，Paddle 会报错：它给出的是普通元组，不是具名元组。
      en: Reading a field of the result by name raises in Paddle, which gives a plain tuple and not a named one.
    inputs: [member-read]
  positional_inplace:
    note:
      zh: 按位置传入 `inplace` 时，Paddle 会把它当作 `data_format` 而报错，要把它删去。
      en: 'An `inplace` passed by position must go: Paddle takes it for `data_format`, and raises an error.'
    if: "'inplace' in passed and 'inplace=' not in passed"
    avoided: true
  inplace_dropped:
    note:
      zh: '`inplace=True` 之后若再读取输入（如 `act(x) + x`），PyTorch 读到的是结果，Paddle 读到的仍是原值，且不报错。只为节省内存而传入它则不受影响。'
      en: If the input is read again after `inplace=True`, as in `act(x) + x`, it holds the result in PyTorch and silently keeps its old values in Paddle. Code that passes it only to save memory is not affected.
    if: inplace
    inputs: [reused]
  positional_unbiased:
    note:
      zh: 只按位置传入一个布尔值时，PyTorch 把它当作 `unbiased`，Paddle 却当作维度并报错；写成 `unbiased=False`。
      en: Given a lone positional boolean, which PyTorch reads as `unbiased`, Paddle reads it as the dimension and raises; write `unbiased=False`.
    if: "'unbiased' in passed and 'unbiased=' not in passed and 'dim' not in passed"
    avoided: true
  explicit_correction_none:
    note:
      zh: 显式传入 `correction=None` 时，PyTorch 按 1 计算，Paddle 报错。
      en: Given an explicit `correction=None`, PyTorch takes it as 1 and Paddle raises.
    if: "'correction' in passed and correction is None"
    fix: {arguments: {correction: '1'}}
  long_total_drifts:
    note:
      zh: 在 CPU 上处理上百万个 float32 元素时，Paddle 逐个累加，结果可能偏差千分之几。
      en: Over millions of float32 elements on a CPU, Paddle's result can be off by several parts in a thousand, as it adds them one by one.
    inputs: [long]
    fix: {call: in_float64(callee)}
  long_statistics_drift:
    note:
      zh: 上百万个 float32 值一起归一化、而均值又远大于标准差时，Paddle 在 CPU 上累加的误差很大，输出可能完全不对。
      en: Where millions of float32 values are normalised together and their mean dwarfs their deviation, Paddle's sums on a CPU drift, and the output can be far off.
    inputs: [long]
  variance_in_float32:
    note:
      zh: float32 元素上百万且均值远离 0 时，Paddle 在 CPU 上算出的方差可能差近一倍；数值极大时会溢出。
      en: Over millions of float32 values whose mean is far from 0, Paddle's variance on a CPU can be nearly double, and on huge values it overflows.
    inputs: [long, large]
    fix: {call: in_float64(callee)}
  rank_deficient_gradient:
    note:
      zh: 矩阵不满秩时，Paddle 的梯度可能是 NaN，PyTorch 的仍是有限值。
      en: For a rank-deficient matrix, Paddle's gradient can be NaN where PyTorch's is finite.
    inputs: [gradient]
    fix:
      call: pinv_like_torch
  recurrence_along_batch:
    note:
      zh: '`batch_first=False`（默认）时，要传 `time_major=True`；忘了也不报错，输出形状不变，但循环沿着批量维进行。'
      en: 'With `batch_first=False`, the default, forgetting `time_major=True` raises nothing: the output keeps its shape, but the recurrence runs along the batch.'
    if: not batch_first
    avoided: true
  recurrent_backward_after_eval:
    note:
      zh: Paddle 的这个层在 `eval()` 之后不能反向传播。
      en: After `eval()` Paddle cannot back-propagate through this layer.
    inputs: [gradient]
    signs: [eval]
    fix: {call: unfused(callee)}
  recurrent_frozen_weights:
    note:
      zh: 冻结这个层的权重之后，Paddle 不能再穿过它做反向传播，会报错。
      en: Once this layer's weights are frozen, Paddle raises an error on a backward pass through it.
    inputs: [gradient]
    signs: [requires_grad, requires_grad_, '*freeze*']
    fix: {call: unfused(callee)}
  recurrent_keys_twice:
    note:
      zh: 严格加载 PyTorch 的权重时，Paddle 会报告缺少键：它把每个权重又以 `0.cell.weight_ih` 这样的名字列了一遍。请传入 `strict=False`，两个名字指向的是同一个权重。
      en: Loading PyTorch's weights strictly, Paddle raises for missing keys, as it lists each weight again under a name such as `0.cell.weight_ih`. Pass `strict=False`, since both names are one weight.
    inputs: [saved-or-loaded]
    usual: true
  recurrent_layer_to:
    note:
      zh: 对建好的层调用 `to('cpu')` 或 `to(dtype='float64')`，Paddle 会抛出 `RuntimeError`；对包含它的模型调用也一样。请在建层之前设置默认的设备和数据类型。
      en: Calling `to('cpu')` or `to(dtype='float64')` on the built layer, or on a model that holds it, raises `RuntimeError` in Paddle. Set the default device and dtype before you build the layer.
    inputs: [moved]
    signs: [to]
  recurrent_unbatched_input:
    note:
      zh: 输入是没有批量维的 2 维张量时，Paddle 报错。
      en: With unbatched 2-D input Paddle raises an error.
    inputs: [unbatched]
    fix: {call: with_optional_batch(callee)}
  recurrent_without_bias:
    note:
      zh: '`bias=False` 不能转写成 `bias_ih_attr=False` 和 `bias_hh_attr=False`：单层网络在前向时段错误，两层网络在构造时抛出 `IndexError`。请像转写示例那样把偏置固定为零。'
      en: 'Do not turn `bias=False` into `bias_ih_attr=False` and `bias_hh_attr=False`: one layer segfaults in the forward pass, and two layers raise `IndexError` when built. Hold the biases at zero, as the example does.'
    if: not bias
    avoided: true
  reflections_backward:
    note:
      zh: Paddle 的反向传播会报错，传入副本也一样。
      en: Paddle’s backward pass raises, even for a copy of the input.
    inputs: [gradient]
    fix:
      call: product_of_reflections
  reflections_batch_transposed:
    note:
      zh: '`transpose=True` 且有两个或更多批次维时，Paddle 转置的是错误的维，结果不对。'
      en: With `transpose=True` and two or more batch dimensions, Paddle transposes the wrong dimensions and gives a wrong result.
    if: transpose and input3.ndim > 3
    fix:
      call: ormqr_like_torch
  reflections_not_conjugated:
    note:
      zh: 输入是复数且 `transpose=True` 时，Paddle 只转置而不取共轭，结果不同且不报错。
      en: With complex input and `transpose=True`, Paddle transposes without conjugating, and silently gives other values.
    if: transpose
    inputs: [complex]
    fix:
      call: ormqr_like_torch
  relu_of_nan:
    note:
      zh: 输入含 NaN 时，Paddle 把它变成 0，PyTorch 则保留，上游的数值错误可能因此被掩盖。
      en: Where the input holds NaN, Paddle turns it into 0 and PyTorch keeps it, so a numerical fault upstream can go unseen.
    inputs: [nan]
  renorm_infinity:
    note:
      zh: '`p` 为 `inf` 时 Paddle 的结果不同，且不报错。'
      en: With `p` of `inf`, Paddle gives other values with no error.
    if: p == math.inf
    fix:
      call: renorm_by_vector_norm
  rounded_quotient_gradient:
    note:
      zh: 给出 `rounding_mode` 时，PyTorch 传给被除数的梯度为 0，Paddle 的原地运算却让梯度原样通过。改用非原地运算并 `detach`。
      en: With a `rounding_mode`, PyTorch gives the dividend a gradient of 0, while Paddle’s in-place form lets the gradient through. Compute out of place, and `detach`.
    if: rounding_mode is not None
    inputs: [gradient]
  running_statistics_as_parameters:
    note:
      zh: 模型含有 BatchNorm 时结果不同：Paddle 把滑动统计量 `_mean` 和 `_variance` 存为冻结的参数而不是缓冲区，也没有 `num_batches_tracked`。
      en: 'For a model that holds a BatchNorm the result differs: Paddle keeps the running statistics, `_mean` and `_variance`, as frozen parameters rather than buffers, and has no `num_batches_tracked`.'
    if: any(hasattr(layer, 'running_mean') for layer in self.modules())
    signs: ['*BatchNorm*']
  running_statistics_counted:
    note:
      zh: 统计参数量、批量解冻或对权重做滑动平均时，Paddle 会把 `_mean` 和 `_variance` 也算进去，因为它们是参数而不是缓冲区。请遍历 `named_parameters()`，按名字排除它们。
      en: Code that counts parameters, unfreezes them all or averages weights also meets `_mean` and `_variance`, which are parameters in Paddle and not buffers. Go through `named_parameters()` and leave them out by name.
    inputs: [parameters-listed]
    signs: [parameters, named_parameters, buffers, named_buffers]
  running_statistics_keys:
    note:
      zh: 按原来的键名加载 PyTorch 的权重时，Paddle 的 `load_state_dict` 会报错，`set_state_dict` 则只给出警告，滑动统计量仍是初始值。请把键 `running_mean` 和 `running_var` 改名为 `_mean` 和 `_variance`，并去掉 `num_batches_tracked`。
      en: "Given PyTorch's weights under their own keys, `load_state_dict` raises, and `set_state_dict` only warns and leaves the running statistics as they were. Rename `running_mean` and `running_var` to `_mean` and `_variance`, and drop `num_batches_tracked`."
    if: track_running_stats
    inputs: [saved-or-loaded]
    usual: true
  same_padding_dilation:
    note:
      zh: "`padding='same'` 且 `dilation` 大于 1 时，Paddle 不报错，却按 `dilation=1` 计算。"
      en: With `padding='same'` and a `dilation` above 1, Paddle raises no error but computes as if `dilation=1`.
    if: padding == 'same' and dilation != 1
  sample_has_gradient:
    note:
      zh: 参数需要梯度时，Paddle 的 `sample` 会记录梯度，PyTorch 的不会。照搬的策略梯度代码不报错，梯度却是错的。
      en: When a parameter needs a gradient, Paddle's `sample` records one and PyTorch's does not. Policy-gradient code carried over gets wrong gradients without an error.
    inputs: [gradient]
    fix:
      result: with_detached_samples(result)
  saved_tensors_is_a_method:
    note:
      zh: 读取 `ctx.saved_tensors` 或 `ctx.needs_input_grad` 时，Paddle 会报错。前者改为调用 `ctx.saved_tensor()`，后者改为在 `forward` 中记下 `stop_gradient`。
      en: Reading `ctx.saved_tensors` or `ctx.needs_input_grad` raises in Paddle. Call `ctx.saved_tensor()` for the first, and note `stop_gradient` in `forward` for the second.
    inputs: [member-read]
    members: [saved_tensors, needs_input_grad]
    signs: [saved_tensors, needs_input_grad]
  eps_inside_root:
    note:
      zh: 梯度很小（不到 `eps` 的千倍）或 `eps` 较大（`1e-4` 及以上）时，两边的更新不同：Paddle 把 `eps` 加在根号内，传入它的平方只是近似。
      en: With tiny gradients, under a thousand times `eps`, or an `eps` of `1e-4` or more, the updates differ. Paddle adds it inside the square root, so passing its square is only an approximation.
  scale_or_shift_alone:
    note:
      zh: '`weight` 和 `bias` 只有一个需要梯度时（另一个被冻结或不存在），Paddle 不报错，却不给它梯度，它也就得不到训练。'
      en: When only one of `weight` and `bias` needs a gradient, as the other is frozen or absent, Paddle silently gives it none, so it never learns.
    if: (weight is not None and weight.requires_grad) != (bias is not None and bias.requires_grad)
    inputs: [gradient]
  scaler_needs_float16:
    note:
      zh: 调用 `scale` 时，如果最近一次进入的 `auto_cast` 不是 float16 的，或者还没有进入过，Paddle 会发出警告并从此停用这个 `GradScaler`；PyTorch 不论精度都照常缩放。请只把它与 float16 的 `auto_cast` 一起使用（依据 Paddle 源码，未在 GPU 上实测）。
      en: If the latest `auto_cast` entered before `scale` was not float16, or there has been none, Paddle warns and turns the `GradScaler` off for good; PyTorch scales whatever the precision. This was read in Paddle's source, and not run on a GPU. Use it only with a float16 `auto_cast`.
    inputs: [later-use]
  scaler_off_on_cpu:
    note:
      zh: 在 CPU 上训练时，Paddle 会发出警告并停用缩放：损失不放大，梯度溢出的那一步也不会被跳过。要自己检查梯度是否有限，再调用 `optimizer.step()`。
      en: 'On a CPU Paddle warns and turns scaling off: the loss is not scaled, and a step whose gradients overflow is not skipped. Check that the gradients are finite before you call `optimizer.step()`.'
  scaler_overflow_message:
    note:
      zh: 搭配 NumPy 2.4 及以上版本时，Paddle 的 `update` 会在梯度溢出时抛出 `TypeError`，而 float16 训练的最初几步通常就会溢出。请安装 `numpy<2.4`（出错的是提示信息中对一维 Tensor 的 `float` 调用，未在 GPU 上实测）。
      en: With NumPy 2.4 or later, Paddle’s `update` raises `TypeError` when a gradient overflows, as it usually does in the first steps of float16 training. Install `numpy<2.4`. What fails is its message’s call of `float` on a 1-D tensor; that call was run on a CPU, and `update` was not run on a GPU.
    inputs: [infinite, nan]
    markdown: true
  sequence_first_layout:
    note:
      zh: '`batch_first=False`（默认）时，输入不转置就会在样本之间做注意力，而且往往不报错：PyTorch 按 `[seq, batch, feature]` 读取，Paddle 总是按 `[batch, seq, feature]`。要把输入和输出都 `transpose([1, 0, 2])`。'
      en: 'With `batch_first=False`, the default, attention in Paddle runs across samples unless the input is transposed, often with no error: PyTorch reads `[seq, batch, feature]`, and Paddle always `[batch, seq, feature]`. Apply `transpose([1, 0, 2])` to the inputs and to the output.'
  shape_is_a_list:
    note:
      zh: 把形状用作字典的键或放入集合时，Paddle 会报错，因为它的形状是列表而不是元组。
      en: Used as a dict key or in a set, Paddle’s shape raises, as it is a list and not a tuple.
    inputs: [hashed]
    fix: {result: tuple(result)}
  shape_is_no_tuple:
    note:
      zh: 用 `isinstance(…, tuple)` 判断形状时，Paddle 得到 `False` 且不报错，因为它的形状是列表。
      en: Tested with `isinstance(…, tuple)`, Paddle’s shape silently gives `False`, as it is a list.
    inputs: [type-tested]
    fix: {result: tuple(result)}
  shape_taken_as_data:
    note:
      zh: 传入 `x.shape` 或 `x.size()` 时，PyTorch 按该形状分配 Tensor，Paddle 却把它当作数据，得到一维 Tensor。
      en: Given `x.shape` or `x.size()`, PyTorch allocates that shape, but Paddle takes it as data and gives a 1-d tensor.
    if: len(args) == 1 and isinstance(args[0], torch.Size)
  sign_of_nan:
    note:
      zh: NaN 的符号在 PyTorch 中是 0，在 Paddle 中仍是 NaN，会传入后续计算。
      en: The sign of NaN is 0 in PyTorch, but in Paddle it stays NaN and spreads to what follows.
    inputs: [nan]
  polygamma_at_poles:
    note:
      zh: 在 0、负整数和无穷大处，两边给出不同的极大值、无穷大或 NaN。
      en: At 0, the negative integers and infinity, the two give different huge values, infinities or NaN.
    if: ((input <= 0) & (input % 1 == 0) | input.isinf()).any()
  density_of_constant:
    note:
      zh: 数据全部相等、又没有给出范围时，两边把范围放宽的程度不同，密度因此不同。
      en: Where all the data is equal and no range is given, the two widen the range by different amounts, so the densities differ.
    if: density and range is None and input.min() == input.max()
  frexp_of_nan:
    note:
      zh: 对 NaN 和无穷大，PyTorch 的指数是 0，Paddle 的是无意义的值。
      en: For NaN and infinities the exponent is 0 in PyTorch, and meaningless in Paddle.
    inputs: [nan, infinite]
  running_logsumexp_of_nan:
    note:
      zh: 数据含 NaN 或多个 `inf` 时结果不同：Paddle 可能把 NaN 变成有限值，或把 `inf` 变成 NaN。
      en: 'With NaN or several `inf` in the data the results differ: Paddle may turn NaN into a finite value, or `inf` into NaN.'
    inputs: [nan, infinite]
  log_of_complex_zero:
    note:
      zh: 对复数 0，PyTorch 结果的虚部是 0，Paddle 的是 NaN。
      en: For a complex zero, the imaginary part of the result is 0 in PyTorch and NaN in Paddle.
    inputs: [complex]
  complex_near_zero:
    note:
      zh: 对接近 0 的复数，Paddle 不做专门的处理，实部会损失大部分精度。
      en: For complex numbers near 0 Paddle takes no special care, and the real part loses most of its precision.
    inputs: [complex]
  boundaries_with_nan:
    note:
      zh: 边界含 NaN 或 `-inf` 时，两边给出的位置可能不同。
      en: Where the boundaries hold NaN or `-inf`, the two may give different positions.
    inputs: [nan, infinite]
  mode_of_scalar:
    note:
      zh: 输入是 0 维 Tensor 且 `keepdim=True` 时，Paddle 多半会报错。
      en: Given a 0-d tensor and `keepdim=True`, Paddle mostly raises.
    if: keepdim
    inputs: [0-d]
    unsteady:
      zh: 结果取决于 Paddle 越界读到的内存。
      en: The result depends on memory that Paddle reads out of bounds.
    fix: {arguments: {keepdim: input.ndim > 0}}
  mode_with_nan:
    note:
      zh: 数据含 NaN 且几个值出现的次数相同时，两边可能选出不同的值和下标。
      en: Where the data holds NaN and several values are equally common, the two may pick different values and indices.
    inputs: [nan]
  difference_of_order_zero:
    note:
      zh: '`n` 为 0 时，PyTorch 返回输入的副本，Paddle 报错。'
      en: With `n` of 0, PyTorch returns a copy of the input and Paddle raises.
    if: n == 0
  sinc_of_nan:
    note:
      zh: 输入为 NaN 或无穷大时，PyTorch 得到 NaN，Paddle 却返回 1，会掩盖此前的数值错误。
      en: For NaN or infinity PyTorch gives NaN, but Paddle returns 1, which hides an earlier numerical fault.
    inputs: [nan, infinite]
  single_integer_size:
    note:
      zh: '`size` 是单个整数时，Paddle 会报错：它要求每个空间维各给一个。'
      en: 'With a single integer for `size` Paddle raises an error: it wants one for each spatial dimension.'
    if: isinstance(size, int)
  singular_vector_signs:
    note:
      zh: 奇异向量（主方向）只确定到符号，复数时只确定到相位，两边的选择可能不同。请比较重建出的矩阵。
      en: Singular vectors, and so principal directions, are defined only up to sign, or phase if complex, and the frameworks may choose differently. Compare the reconstructed matrix.
    inputs: [later-use]
    usual: true
  softmax_of_masked_row:
    note:
      zh: 一行全是 `-inf` 或含有 NaN 时，PyTorch 给出 NaN；Paddle 却可能给出均匀分布，取决于行的长度。
      en: 'For a row that is all `-inf` or holds a NaN, PyTorch gives NaN, but Paddle’s result depends on the row’s length: NaN too at 2 or 9, and a uniform distribution at 8 or 64.'
    inputs: [infinite, nan]
    markdown: true
  sort_booleans:
    note:
      zh: 输入是布尔值时，Paddle 会报错。
      en: On booleans, Paddle raises.
    inputs: [boolean]
    fix: {call: in_32_bits(callee)}
  sqrt_of_infinity:
    note:
      zh: 较长的 float32 Tensor 含有 `inf` 时，Paddle 把它的平方根算成 NaN。
      en: Where a longer float32 tensor holds `inf`, Paddle gives NaN for its square root.
    inputs: [infinite]
    fix: {call: in_float64(callee)}
  tensor_and_number_parameters:
    note:
      zh: 一个参数是 Tensor、另一个是 Python 数值时，Paddle 会报错。
      en: When one parameter is a tensor and another a Python number, Paddle raises.
    fix:
      call: with_tensor_parameters(callee)
  tied_indices:
    note:
      zh: 有多个元素等于所求的值时，两边给出的下标可能指向其中不同的元素，值本身相同。
      en: When several elements equal the value found, the two may report different ones among them. The values agree.
    inputs: [tied]
  transformer_layer_initialisation:
    note:
      zh: 从头训练时，Paddle 各线性层的初始权重（Xavier）通常比 PyTorch 的大，前馈层的偏置为 0。
      en: Training from scratch, Paddle's linear layers start from Xavier weights, usually larger than PyTorch's, and the feed-forward biases from zero.
    inputs: [fresh-weights]
    fix: {result: transformer_drawn_like_torch(result)}
  transformer_unbatched_input:
    note:
      zh: 输入是没有批量维的二维 Tensor 时，Paddle 报错；请先用 `unsqueeze(0)` 补上批量维。
      en: With unbatched 2-D input Paddle raises; add the batch dimension first with `unsqueeze(0)`.
    inputs: [unbatched]
  transformer_norm_bias:
    note:
      zh: '`bias=False` 时，Paddle 的 `bias_attr=False` 只去掉线性层的偏置；层归一化的偏置仍在，并且会被训练。'
      en: For `bias=False`, Paddle's `bias_attr=False` removes only the linear layers' biases; those of layer normalisation remain, and are trained.
    if: not bias
    fix: {result: without_norm_biases(result)}
  transpose_in_place_permutation:
    note:
      zh: 把两个维度照搬给 Paddle 的 `transpose_` 时，第二个被当作 `name`，不报错，也不交换；请传入完整的维度排列。
      en: Given the two dimensions as they are, Paddle's `transpose_` reads the second as `name`, raises nothing and does not make the swap; it needs the whole permutation.
    avoided: true
  transposed_convolution_initialisation:
    note:
      zh: 从头训练时，Paddle 的初始权重不同；加载的权重不受影响。PyTorch 在 `±1 / sqrt(fan_in)` 内均匀抽取权重和偏置；Paddle 的权重用 Xavier 均匀分布，偏置为零。
      en: Training from scratch starts from other weights in Paddle; loaded ones are not affected. PyTorch draws weight and bias uniformly within `±1 / sqrt(fan_in)`; Paddle uses Xavier uniform weights and a zero bias.
    inputs: [fresh-weights]
  triangular_matrix_gradient:
    note:
      zh: 系数矩阵需要梯度而右端项不需要时，Paddle 在 CPU 上给出的梯度是无意义的值，且不报错。
      en: When the matrix needs a gradient and the right-hand side does not, Paddle on a CPU silently gives a meaningless gradient.
    inputs: [gradient]
    fix:
      call: with_all_gradients(callee)
    unsteady:
      zh: 反向传播读取了从未写入的内存。
      en: The backward pass reads memory that was never written.
  unit_diagonal_gradient:
    note:
      zh: '`unitriangular=True` 且 `upper=False` 时，对角线及其上方的元素不参与计算，Paddle 却仍给它们传回非零的梯度，且不报错。'
      en: With `unitriangular=True` and `upper=False`, the diagonal and what is above it are not used, yet Paddle silently gives them gradients other than zero.
    if: unitriangular and not upper
    inputs: [gradient]
    fix:
      call: unit_triangular_solve
  typed_constructor_in_isinstance:
    note:
      zh: 用在 `isinstance` 中时，Paddle 的这个名称不能反映 Tensor 的数据类型。改为比较 `x.dtype`。
      en: Used in `isinstance`, Paddle’s name does not tell a tensor’s dtype. Compare `x.dtype` instead.
    if: not called
  typed_constructor_keeps_numpy_dtype:
    note:
      zh: 传入其他类型的 NumPy 数组时，PyTorch 把它转成构造函数名称所指的类型，Paddle 却保留数组原有的类型，也不报错。
      en: Given a NumPy array of another dtype, PyTorch casts it to the type in the constructor’s name, but Paddle silently keeps the array’s own.
    if: len(args) == 1 and isinstance(args[0], np.ndarray)
  uint8_angles:
    note:
      zh: 对布尔值和窄于 32 位的整数，PyTorch 返回浮点数，Paddle 却保持原类型并截断结果，且不报错。
      en: For booleans and integers narrower than 32 bits PyTorch returns floats, but Paddle keeps the dtype and truncates the values with no error.
    inputs: [integer, boolean]
    if: input.dtype not in (torch.int32, torch.int64)
    fix: {arguments: {input: input.astype(paddle.get_default_dtype())}}
  unbatched_input:
    note:
      zh: 输入没有批量维时，PyTorch 照常计算，Paddle 会报错。
      en: On input without a batch dimension, which PyTorch accepts, Paddle raises an error.
    inputs: [unbatched]
  unchanged_length_sampling:
    note:
      zh: 某一维乘以 `scale_factor` 再取整之后长度不变或恰好加倍时（特征图很小，或倍数接近整数），两边在该维上的取样位置可能不同；把该维的倍数写成 1 或 2。
      en: When a dimension keeps or just doubles its length after scaling and rounding, as with tiny maps or nearly whole factors, the two may sample it differently; give that dimension a factor of 1 or 2.
    if: scale_factor is not None and any(1 < factor < 3 and factor != 2 for factor in (scale_factor if isinstance(scale_factor, (list, tuple)) else [scale_factor]))
    inputs: [boundary]
  unique_negative_dimension:
    note:
      zh: '`dim` 小于 -1 时，Paddle 会破坏内存，进程可能崩溃。'
      en: With a `dim` below -1, Paddle corrupts memory and may kill the process.
    if: dim is not None and dim < -1
    fix: {arguments: {dim: dim % input.ndim}}
  unit_determinant_gradient:
    note:
      zh: 行列式恰好为 ±1 时（如单位矩阵），`paddle.compat.slogdet` 的梯度是 NaN，同一批的其他矩阵也受牵连。
      en: Where a determinant is exactly ±1, as for the identity, the gradient of `paddle.compat.slogdet` is NaN, for the rest of the batch too.
    inputs: [gradient]
  window_default_dtype:
    note:
      zh: PyTorch 默认使用全局的默认数据类型，Paddle 总是用 float32，所以改过默认类型的代码会得到另一种类型。
      en: PyTorch defaults to the global default data type and Paddle always to float32, so code that changes the default gets another type.
    if: dtype is None
    fix:
      arguments:
        dtype: paddle.get_default_dtype()
  xavier_initialisation:
    note:
      zh: 从头训练时，Paddle 从 Xavier 权重和零偏置开始，尺度与 PyTorch 不同。建层后用 `paddle.nn.init.uniform_` 在 `±1 / sqrt(n)` 内重新抽取各个权重和偏置，`n` 是它所作用的第一个输入的宽度。
      en: Training from scratch, Paddle starts from Xavier weights, of another scale than PyTorch's, and zero biases. After building the layer, draw each weight and bias again with `paddle.nn.init.uniform_` within `±1 / sqrt(n)`, where `n` is the width of the first input that it acts on.
    inputs: [fresh-weights]
  zero_factor_gradient:
    note:
      zh: "`reduce='prod'` 且 `source` 中有 0 时，Paddle 在该位置的梯度是 NaN，PyTorch 给出其余因子的乘积。索引不重复时，可以取出这些行，相乘后写回。"
      en: With `reduce='prod'` and a zero in `source`, Paddle’s gradient there is NaN, while PyTorch gives the product of the other factors. If no index repeats, multiply the selected rows and write them back.
    if: reduce == 'prod' and (source == 0).any()
    inputs: [gradient]
  zero_input_factor_gradient:
    note:
      zh: "`reduce='prod'` 且输入含 0 时，Paddle 在该位置的梯度是 NaN，PyTorch 给出其余因子的乘积。"
      en: With `reduce='prod'` and a zero in the input, Paddle’s gradient there is NaN, while PyTorch gives the product of the other factors.
    inputs: [gradient]
    if: reduce == 'prod' and (input == 0).any()
  # No packaged record shares these, but those copied from release 0.2.0 may.
  int32_fractional_indices:
    note:
      zh: '`return_indices=True` 时，Paddle 返回的下标是 int32，PyTorch 是 int64。'
      en: With `return_indices=True`, Paddle's indices are int32 and PyTorch's int64.
    if: return_indices
  no_target_gradient:
    note:
      zh: 目标需要梯度时（如互学习中目标来自另一个可训练的网络），Paddle 不对它求导，这部分梯度会悄悄丢失。
      en: Where the target needs a gradient, as in mutual learning, Paddle does not differentiate by it, and that gradient is silently lost.
    inputs: [gradient]
