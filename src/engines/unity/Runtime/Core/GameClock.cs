#nullable enable

namespace Sightline.Core
{
    /// <summary>Pauses the game by its time scale. A step is a frame that is made exactly as long as one physics step.</summary>
    internal sealed class GameClock
    {
        private readonly IEngine engine;
        private float gameTimeScale;
        private float gameFrameSeconds;
        private int stepsLeft;
        private bool isStepping;

        public GameClock(IEngine engine)
        {
            this.engine = engine;
        }

        public bool IsPaused { get; private set; }

        public void Pause()
        {
            if (!IsPaused)
            {
                IsPaused = true;
                gameTimeScale = engine.TimeScale;
                gameFrameSeconds = engine.FrameSeconds;
                engine.TimeScale = 0;
            }
        }

        public void Step()
        {
            Pause();
            stepsLeft++;
        }

        public void Resume()
        {
            if (IsPaused)
            {
                IsPaused = false;
                isStepping = false;
                stepsLeft = 0;
                engine.TimeScale = gameTimeScale;
                engine.FrameSeconds = gameFrameSeconds;
            }
        }

        public void Update()
        {
            if (!IsPaused || isStepping)
            {
                return;
            }
            if (engine.TimeScale != 0)
            {
                // The game has set a scale of its own, which it gets once the pause is over.
                gameTimeScale = engine.TimeScale;
            }
            isStepping = stepsLeft > 0;
            engine.TimeScale = isStepping ? 1 : 0;
            engine.FrameSeconds = isStepping ? engine.TickSeconds : gameFrameSeconds;
        }

        public void Ticked()
        {
            if (isStepping)
            {
                isStepping = false;
                stepsLeft--;
                engine.TimeScale = 0;
            }
        }
    }
}
