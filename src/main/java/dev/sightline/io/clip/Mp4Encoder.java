package dev.sightline.io.clip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.DumbRateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder.EncodedFrame;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/**
 * Writes an MP4 of H.264, in the constrained baseline profile, with JCodec. JCodec's own conversion gives full-range
 * values and does not say so, and players then crush the dark and light tones. So the frames are converted here to
 * limited-range BT.709, which the stream declares.
 */
final class Mp4Encoder implements ClipEncoder {
    private static final int MACROBLOCK = 16;

    /**
     * JCodec's buffer has one byte for each pixel of the picture, and it tries a macroblock there before it finds it too
     * large. Rows that are never encoded give it room for that.
     */
    private static final int SPARE_ROWS = 64;

    private static final int TIME_SCALE = 60_000;
    private static final double SECONDS_BETWEEN_KEY_FRAMES = 2;

    /**
     * The coarsest quantiser at which H.264's deblocking filter is off. JCodec's encoder does not filter as a decoder
     * does, so with any coarser one the two drift apart between key frames. It also keeps thin lines and text sharp.
     */
    private static final int QUANTISER = 15;

    private static final double RED_WEIGHT = 0.2126;
    private static final double BLUE_WEIGHT = 0.0722;

    private final PictureSize size;
    private final double fps;
    private final MP4Muxer muxer;
    private final MuxerTrack track;
    private final H264Encoder encoder;

    /** The frame, padded to whole macroblocks. */
    private final Picture picture;

    private final ByteBuffer buffer;
    private int frame;

    /** Both sides must be even. */
    Mp4Encoder(SeekableByteChannel channel, PictureSize size, double fps) throws IOException {
        this.size = size;
        this.fps = fps;
        Size shown = new Size(size.width(), size.height());
        muxer = MP4Muxer.createMP4MuxerToChannel(new JcodecChannel(channel));
        track = muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(shown, ColorSpace.YUV420));
        picture = Picture.create(padded(size.width()), padded(size.height()) + SPARE_ROWS, ColorSpace.YUV420J);
        buffer = ByteBuffer.allocate(2 * picture.getWidth() * picture.getHeight() + 1024);
        DumbRateControl rateControl = new DumbRateControl() {
            @Override
            public int startPicture(Size frameSize, int maxBytes, SliceType type) {
                super.startPicture(shown, padded(size.width()) * padded(size.height()), type);
                return QUANTISER;
            }
        };
        encoder = new H264Encoder(rateControl) {
            @Override
            public SeqParameterSet initSPS(Size paddedSize) {
                return describe(super.initSPS(shown), fps);
            }
        };
        encoder.setKeyInterval((int) Math.ceil(SECONDS_BETWEEN_KEY_FRAMES * fps));
        // Most of a frame stands still, and the search would take most of the time.
        encoder.setMotionSearchRange(0);
    }

    private static int padded(int side) {
        return (side + MACROBLOCK - 1) / MACROBLOCK * MACROBLOCK;
    }

    /** Declares the level and the colours, by the code numbers of the H.264 standard. */
    private static SeqParameterSet describe(SeqParameterSet parameters, double fps) {
        int macroblocks = (parameters.picWidthInMbsMinus1 + 1) * (parameters.picHeightInMapUnitsMinus1 + 1);
        parameters.levelIdc = macroblocks <= 8192 && macroblocks * fps <= 245_760 ? 40 : 52;
        parameters.constraintSet1Flag = true;
        VUIParameters colours = new VUIParameters();
        colours.videoSignalTypePresentFlag = true;
        colours.videoFormat = 5; // Unspecified.
        colours.videoFullRangeFlag = false;
        colours.colourDescriptionPresentFlag = true;
        colours.colourPrimaries = 1; // BT.709, which are sRGB's too.
        colours.transferCharacteristics = 13; // sRGB.
        colours.matrixCoefficients = 1; // BT.709.
        parameters.vuiParams = colours;
        return parameters;
    }

    @Override
    public void add(int[] pixels) throws IOException {
        convert(pixels);
        EncodedFrame encoded = encoder.encodeFrame(picture, buffer.clear());
        long start = Math.round(frame * (TIME_SCALE / fps));
        long end = Math.round((frame + 1) * (TIME_SCALE / fps));
        Packet.FrameType type = encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
        track.addFrame(Packet.createPacket(encoded.getData(), start, TIME_SCALE, end - start, frame, type, null));
        frame++;
    }

    /** Each 2 × 2 pixels share their mean chroma. JCodec stores each value less 128. The padding repeats the edge. */
    private void convert(int[] pixels) {
        byte[][] planes = picture.getData();
        int stride = picture.getWidth();
        for (int top = 0; top < padded(size.height()); top += 2) {
            for (int left = 0; left < stride; left += 2) {
                double blueDifference = 0;
                double redDifference = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int x = left + corner % 2;
                    int y = top + corner / 2;
                    int rgb = pixels[Math.min(y, size.height() - 1) * size.width() + Math.min(x, size.width() - 1)];
                    int red = rgb >> 16 & 255;
                    int blue = rgb & 255;
                    double luma =
                            RED_WEIGHT * red + (1 - RED_WEIGHT - BLUE_WEIGHT) * (rgb >> 8 & 255) + BLUE_WEIGHT * blue;
                    planes[0][y * stride + x] = (byte) (Math.round(16 + luma * (219.0 / 255)) - 128);
                    blueDifference += (blue - luma) / 4;
                    redDifference += (red - luma) / 4;
                }
                int at = top / 2 * (stride / 2) + left / 2;
                planes[1][at] = (byte) Math.round(blueDifference * (112.0 / 255 / (1 - BLUE_WEIGHT)));
                planes[2][at] = (byte) Math.round(redDifference * (112.0 / 255 / (1 - RED_WEIGHT)));
            }
        }
    }

    @Override
    public void finish() throws IOException {
        muxer.finish();
    }
}
